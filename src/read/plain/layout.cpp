#include "read/plain/layout.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

#include "read/plain/headings.hpp"
#include "read/plain/line.hpp"
#include "read/plain/marks.hpp"
#include "read/plain/turns.hpp"

namespace zubda {
namespace {

constexpr std::size_t narrowest_wrap = 18;

/// Decides which line ends merely wrap a paragraph.
class Wrapping {
 public:
  Wrapping(const MarkedText& marked, std::span<const TextLine> lines) {
    if (lines.size() < 2) return;
    std::vector<std::uint8_t> widths;
    widths.reserve(lines.size());
    for (const TextLine& line : lines) {
      if (line.is_prose()) widths.push_back(line.width);
    }
    if (widths.empty()) return;
    // Not quite the widest, since a long link cannot be wrapped.
    const auto margin = widths.end() - 1 - std::ssize(widths) / 12;
    std::ranges::nth_element(widths, margin);
    margin_ = *margin;
    double_spaced_ = std::ranges::all_of(lines.subspan(1), &TextLine::after_blank);
    const bool has_stops = marked.stop.next_set(0, marked.text.size()) < marked.text.size();
    wrapped_ = margin_ >= narrowest_wrap && margin_ <= widest_wrap && has_stops &&
               open_lines_are_full(lines);
  }

  /// `closes` tells whether a full stop ends a line from `next` on, before the next blank line.
  bool continues(const TextLine& line, const TextLine& next, bool in_item, bool closes) const {
    if (!may_join(line, next)) return false;
    const bool runs_on = !line.closed && next.starts_lower;
    if (next.after_blank && !(wrapped_ && double_spaced_)) return false;
    if (next.is_item()) return wrapped_ && !in_item && !line.closed && is_full(line, next, 1);
    if (wrapped_) return runs_on || is_full(line, next, 0.8);
    return runs_on && closes && line.width >= narrowest_wrap;
  }

 private:
  static bool may_join(const TextLine& line, const TextLine& next) {
    return line.is_prose() && next.is_prose() && !next.opens_turn;
  }

  /// Whether the next word would have passed that share of the margin.
  bool is_full(const TextLine& line, const TextLine& next, double share) const {
    return line.width + 1 + next.first_word_width > share * margin_;
  }

  bool open_lines_are_full(std::span<const TextLine> lines) const {
    std::size_t open = 0;
    std::size_t full = 0;
    std::size_t before_capital = 0;
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
      const TextLine& next = lines[i + 1];
      if (!may_join(lines[i], next)) continue;
      if (lines[i].closed || next.is_item() || (next.after_blank && !double_spaced_)) continue;
      ++open;
      if (!is_full(lines[i], next, 0.8)) continue;
      ++full;
      before_capital += next.starts_upper ? 1 : 0;
    }
    // Lines of like length that all start with a capital are a list.
    const bool is_list = full > 1 && 10 * before_capital > 8 * full;
    return full >= (double_spaced_ ? 5 : 1) && 10 * full >= 6 * open && !is_list;
  }

  std::size_t margin_ = 0;
  bool double_spaced_ = false;
  bool wrapped_ = false;
};

std::vector<Block> join_lines(const MarkedText& marked, std::span<const TextLine> lines) {
  const Wrapping wrapping(marked, lines);
  std::vector<Block> blocks;
  blocks.reserve(lines.size());
  std::size_t closing = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const TextLine& line = lines[i];
    closing = std::max(closing, i);
    while (!lines[closing].closed && closing + 1 < lines.size() &&
           !lines[closing + 1].after_blank) {
      ++closing;
    }
    if (i > 0 &&
        wrapping.continues(lines[i - 1], line, blocks.back().kind == Block::Kind::list_item,
                           lines[closing].closed)) {
      blocks.back().span.end = line.end;
    } else {
      blocks.push_back(
          {.span = marked.trimmed({line.start + line.bullet, line.end}),
           .kind = line.kind,
           .level = line.level,
           .speaker = std::string(line.opens_turn ? speaker_of(marked.slice(line.span())) : "")});
    }
  }
  return blocks;
}

}  // namespace

std::vector<Block> infer_blocks(const MarkedText& marked) {
  std::vector<TextLine> lines = split_text_lines(marked);
  read_marks(marked, lines);
  find_turns(marked, lines);
  std::vector<Block> blocks = join_lines(marked, lines);
  find_headings(marked, blocks);
  return blocks;
}

}  // namespace zubda
