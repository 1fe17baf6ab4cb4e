#include "read/plain/layout.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

constexpr std::size_t narrowest_wrap = 18;
constexpr std::size_t widest_wrap = 160;
constexpr std::size_t longest_heading = 14;
constexpr std::size_t longest_title = 28;

struct Line {
  std::uint32_t start;
  std::uint32_t end;
  /// In characters, capped just past `widest_wrap`.
  std::uint8_t width;
  std::uint8_t first_word_width;
  /// The bytes of a bullet and its space.
  std::uint8_t bullet;
  bool is_item;
  bool after_blank;
  bool closed;
  bool starts_lower;
  bool starts_upper;
};

std::size_t capped_width(std::string_view text) {
  return text.size() > 4 * widest_wrap ? widest_wrap + 1
                                       : std::min(count_chars(text), widest_wrap + 1);
}

/// Whether the line starts like "1. ", "12) " or "a) ".
bool is_numbered(std::string_view line) {
  std::size_t at = 0;
  char32_t code = next_char(line, at);
  const bool lettered = is_lower(code) && char_at(line, at) == ')';
  if (!lettered && !is_digit(code)) return false;
  if (is_digit(char_at(line, at))) next_char(line, at);
  code = char_at(line, at);
  return (code == '.' || code == ')' || code == '-') && is_space(char_at(line, at + 1));
}

Line describe(const MarkedText& marked, Span span, bool after_blank) {
  const std::string_view text = marked.slice(span);
  std::size_t second = 0;
  const char32_t first = next_char(text, second);
  const bool has_bullet =
      !is_word_char(first) && is_one_of(first, U"-*+•◦‣▪●·–") && is_space(char_at(text, second));
  const std::size_t first_word_end =
      marked.space.next_set(span.start, std::min(span.end, span.start + 40));
  return {.start = static_cast<std::uint32_t>(span.start),
          .end = static_cast<std::uint32_t>(span.end),
          .width = static_cast<std::uint8_t>(capped_width(text)),
          .first_word_width = static_cast<std::uint8_t>(
              is_ideographic(first) ? 1 : count_chars(marked.slice({span.start, first_word_end}))),
          .bullet = static_cast<std::uint8_t>(has_bullet ? second : 0),
          .is_item = has_bullet || is_numbered(text),
          .after_blank = after_blank,
          .closed = is_closed(text),
          .starts_lower = is_lower(first),
          .starts_upper = is_upper(first)};
}

std::vector<Line> split_lines(const MarkedText& marked) {
  const std::string_view text = marked.text;
  std::vector<Line> lines;
  bool after_blank = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = marked.line_break.next_set(at, text.size());
    const Span span = at == end ? Span{} : marked.trimmed({at, end});
    if (span.start < span.end) lines.push_back(describe(marked, span, after_blank));
    after_blank = span.start == span.end;
    at = end;
    if (at < text.size() && next_char(text, at) == '\r' && char_at(text, at) == '\n') ++at;
  }
  return lines;
}

/// Decides which line ends merely wrap a paragraph.
class Wrapping {
 public:
  Wrapping(const MarkedText& marked, std::span<const Line> lines) {
    if (lines.size() < 2) return;
    std::vector<std::uint8_t> widths;
    widths.reserve(lines.size());
    for (const Line& line : lines) widths.push_back(line.width);
    // Not quite the widest, since a long link cannot be wrapped.
    const auto margin = widths.end() - 1 - std::ssize(widths) / 12;
    std::ranges::nth_element(widths, margin);
    margin_ = *margin;
    double_spaced_ = std::ranges::all_of(lines.subspan(1), &Line::after_blank);
    const bool has_stops = marked.stop.next_set(0, marked.text.size()) < marked.text.size();
    wrapped_ = margin_ >= narrowest_wrap && margin_ <= widest_wrap && has_stops &&
               open_lines_are_full(lines);
  }

  /// `closes` tells whether a full stop ends a line from `next` on, before the next blank line.
  bool continues(const Line& line, const Line& next, bool in_item, bool closes) const {
    const bool runs_on = !line.closed && next.starts_lower;
    if (next.after_blank && !(wrapped_ && double_spaced_)) return false;
    if (next.is_item) return wrapped_ && !in_item && !line.closed && is_full(line, next, 1);
    if (wrapped_) return runs_on || is_full(line, next, 0.8);
    return runs_on && closes && line.width >= narrowest_wrap;
  }

 private:
  /// Whether the next word would have passed that share of the margin.
  bool is_full(const Line& line, const Line& next, double share) const {
    return line.width + 1 + next.first_word_width > share * margin_;
  }

  bool open_lines_are_full(std::span<const Line> lines) const {
    std::size_t open = 0;
    std::size_t full = 0;
    std::size_t before_capital = 0;
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
      const Line& next = lines[i + 1];
      if (lines[i].closed || next.is_item || (next.after_blank && !double_spaced_)) continue;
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

std::vector<Block> join_lines(const MarkedText& marked, std::span<const Line> lines) {
  const Wrapping wrapping(marked, lines);
  std::vector<Block> blocks;
  blocks.reserve(lines.size());
  std::size_t closing = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Line& line = lines[i];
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
      blocks.push_back({marked.trimmed({line.start + line.bullet, line.end}),
                        line.is_item ? Block::Kind::list_item : Block::Kind::paragraph});
    }
  }
  return blocks;
}

/// Words, or for a script without spaces an estimate of them.
std::size_t rough_length(const MarkedText& marked, Span span) {
  constexpr std::size_t bytes_per_word = 12;
  const bool unspaced = marked.unspaced.next_set(span.start, span.end) < span.end;
  return unspaced ? (span.end - span.start) / bytes_per_word : marked.count_pieces(span);
}

bool is_prose(const MarkedText& marked, const Block& block) {
  return is_closed(marked.slice(block.span)) || rough_length(marked, block.span) > longest_title;
}

bool is_label(const MarkedText& marked, const Block& block, std::size_t longest) {
  const std::string_view text = marked.slice(block.span);
  return !is_closed(text) && !is_comma(final_mark(text)) && final_mark(text) != ':' &&
         rough_length(marked, block.span) <= longest && marked.has_word(block.span);
}

/// A heading is a short open line, or two, right above prose. More in a row are a list.
void mark_headings(const MarkedText& marked, std::vector<Block>& blocks) {
  for (std::size_t first = 0; first < blocks.size();) {
    std::size_t past = first;
    while (past < blocks.size() && is_label(marked, blocks[past], longest_heading)) ++past;
    if (past > first && past - first <= 2 && past < blocks.size()) {
      for (std::size_t i = first; i < past; ++i) {
        const bool lone_number = past - first == 1 && is_numbered(marked.slice(blocks[i].span)) &&
                                 blocks[past].kind == Block::Kind::paragraph;
        if (blocks[i].kind == Block::Kind::paragraph || lone_number) {
          blocks[i].kind = Block::Kind::heading;
        }
      }
    }
    first = past + 1;
  }
}

bool is_title(const MarkedText& marked, std::span<const Block> blocks) {
  const Block& first = blocks.front();
  if (first.kind == Block::Kind::list_item) return false;
  const bool asks = is_one_of(final_mark(marked.slice(first.span)), U"?؟？") && blocks.size() > 2 &&
                    marked.stop.next_set(first.span.start, first.span.end) + 3 >= first.span.end &&
                    rough_length(marked, first.span) <= longest_heading &&
                    rough_length(marked, blocks[1].span) > longest_heading;
  return asks || is_label(marked, first, longest_title);
}

}  // namespace

std::vector<Block> infer_blocks(const MarkedText& marked) {
  std::vector<Block> blocks = join_lines(marked, split_lines(marked));
  std::size_t prose_bytes = 0;
  for (const Block& block : blocks) {
    if (is_prose(marked, block)) prose_bytes += block.span.end - block.span.start;
  }
  // Where few lines have full stops, the lack of one marks nothing.
  if (blocks.size() < 2 || 2 * prose_bytes < marked.text.size()) return blocks;
  const bool titled = is_title(marked, blocks);
  mark_headings(marked, blocks);
  if (titled) blocks.front().kind = Block::Kind::title;
  return blocks;
}

}  // namespace zubda
