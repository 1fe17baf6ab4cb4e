#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>

#include "base/char_class.hpp"
#include "base/punctuation.hpp"
#include "base/unicode.hpp"
#include "read/print/blocks.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

bool opens_item(const PageLine& line) {
  return bullet_size(line.text) + item_label_size(line.text) > 0;
}

/// How much further in than the other the line begins, in units of its size.
float indent(const PageLine& line, const PageLine& other) {
  return (line.right_to_left ? other.right - line.right : line.left - other.left) / line.size();
}

/// A document's text outside tables, one line a row, and the tables before the lines.
struct Flow {
  std::vector<PageLine> lines;
  std::map<std::size_t, std::vector<PageBlock>> tables;

  void add_page(PrintedPage& page, const Hyphenation& hyphenation) {
    const std::span<PageLine> all = page.lines;
    const bool is_right_to_left = page.is_right_to_left();
    if (is_right_to_left) mirror(all);
    std::size_t at = 0;
    for (const auto [start, end] : find_tables(all)) {
      add_text(all.subspan(at, start - at), is_right_to_left);
      std::ranges::move(read_table(all.subspan(start, end - start), hyphenation),
                        std::back_inserter(tables[lines.size()]));
      at = end;
    }
    add_text(all.subspan(at), is_right_to_left);
  }

  void add_text(std::span<PageLine> text, bool is_mirrored) {
    const std::size_t start = lines.size();
    for (PageLine& line : text) {
      if (lines.size() == start || !is_beside(lines.back(), line)) {
        lines.push_back(std::move(line));
        continue;
      }
      PageLine& row = lines.back();
      const bool is_bold =
          (row.type.bold || !has_letter(row.text)) && (line.type.bold || !has_letter(line.text));
      if (line.text.size() > row.text.size()) {
        row.type = line.type;
        row.right_to_left = line.right_to_left;
      }
      row.type.bold = is_bold && (row.type.bold || line.type.bold);
      (row.text += ' ') += line.text;
      row.right = std::max(row.right, line.right);
    }
    if (is_mirrored) mirror(std::span(lines).subspan(start));
  }
};

class Joiner {
 public:
  Joiner(Flow flow, const Type& body)
      : lines_(std::move(flow.lines)),
        tables_(std::move(flow.tables)),
        body_(body),
        leading_(usual_leading()),
        typewritten_(2 * std::ranges::count_if(lines_, &Type::monospaced, &PageLine::type) >
                     std::ssize(lines_)) {}

  std::vector<PageBlock> join() && {
    std::vector<PageBlock> blocks;
    for (std::size_t start = 0, end = 1; start <= lines_.size(); start = end++) {
      if (const auto table = tables_.find(start); table != tables_.end())
        std::ranges::move(table->second, std::back_inserter(blocks));
      if (start == lines_.size()) break;
      while (end < lines_.size() && !tables_.contains(end) && continues(start, end)) ++end;
      blocks.push_back(make_block(start, end));
    }
    return blocks;
  }

 private:
  /// From the line before to this one, in units of the type's size.
  float step_to(std::size_t at) const {
    const PageLine& above = lines_[at - 1];
    return (lines_[at].baseline - above.baseline) / std::max(above.size(), lines_[at].size());
  }

  float usual_leading() const {
    std::vector<float> steps;
    for (std::size_t at = 1; at < lines_.size(); ++at) {
      if (step_to(at) > 0 && !is_closed(lines_[at - 1].text) && is_full(at - 1))
        steps.push_back(step_to(at));
    }
    if (steps.empty()) return 1.2F;
    const auto middle = steps.begin() + (std::ssize(steps) - 1) / 2;
    std::ranges::nth_element(steps, middle);
    return *middle;
  }

  /// Whether the line ended because the next one's first word did not fit in the column.
  bool is_full(std::size_t at) const {
    constexpr std::size_t neighbours = 4;
    const PageLine& line = lines_[at];
    if (!line.could_fill_column()) return false;
    float room = 0;
    const std::size_t end = std::min(at + neighbours + 1, lines_.size());
    for (std::size_t near = at - std::min(at, neighbours); near < end; ++near) {
      const PageLine& other = lines_[near];
      // Text of another width may stand above or below a column.
      const bool is_adjacent = near + 1 == at || near == at + 1;
      const bool is_alike = is_same_size(line.size(), other.size()) && other.page == line.page;
      if (std::abs(indent(line, other)) > 4 || !is_alike) continue;
      const float more = line.right_to_left ? line.left - other.left : other.right - line.right;
      if (is_adjacent && std::abs(more) < 0.1F && line.width() > 12 * line.size() &&
          line.text.size() != other.text.size()) {
        return true;
      }
      room = std::max(room, more);
    }
    const PageLine& next = lines_[std::min(at + 1, lines_.size() - 1)];
    const float word =
        is_unspaced(char_at(next.text, 0)) ? 2 * line.size() : next.first_word_width();
    return room < std::max(word + line.size(), line.width() / 8);
  }

  /// Whether the lines are further apart than a paragraph's.
  bool is_set_apart(std::size_t start, std::size_t at) const {
    constexpr float widest_leading = 2.6F;
    const float step = step_to(at);
    if (step <= 1.2F * leading_) return false;
    // Some paragraphs are spaced more widely than most.
    const std::size_t other = at - start > 1 ? at - 1 : at + 1;
    return other == lines_.size() || step > widest_leading ||
           std::abs(step - step_to(other)) > 0.1F || !is_full(at - 1) ||
           (other > at && is_finished(lines_[at - 1]));
  }

  bool stands_out(const PageLine& line) const {
    return is_larger(line.size(), body_.size) || (line.type.bold && !body_.bold);
  }

  /// Whether a line in the same striking type is the rest of a heading.
  bool continues_heading(std::size_t at) const {
    const PageLine& above = lines_[at - 1];
    const PageLine& line = lines_[at];
    const bool is_display = line.size() > 1.3F * body_.size;
    // A long title may be double spaced.
    const bool is_long_title =
        is_larger(line.size(), body_.size) && above.width() > 20 * above.size() && is_full(at - 1);
    const float widest_step = std::max(is_long_title ? 2.3F : 1.6F, 1.1F * leading_);
    if (line.page != above.page || step_to(at) < 0 || step_to(at) > widest_step) return false;
    if (opens_in_lower_case(line)) return true;
    if (find_numbering(line.text) && (!is_full(at - 1) || find_numbering(above.text))) return false;
    const bool is_centered = std::abs(line.center() - above.center()) < line.size() &&
                             std::abs(line.left - above.left) > 0.1F;
    return is_centered || is_full(at - 1) || is_display;
  }

  /// A line, and how it stands to the one before it.
  struct Seam {
    const PageLine& above;
    const PageLine& line;
    /// Of the block, so far.
    std::size_t lines;
    bool in_item;
    bool full;
    bool finished = is_finished(above);
    bool mid_sentence = !finished && opens_in_lower_case(line);
    bool same_size = is_same_size(above.size(), line.size());
    bool same_weight = above.type.bold == line.type.bold;
  };

  /// Whether the line at `at` belongs to the block that begins at `start`.
  bool continues(std::size_t start, std::size_t at) const {
    const Seam seam{lines_[at - 1], lines_[at], at - start, opens_item(lines_[start]),
                    is_full(at - 1)};
    const PageLine& line = seam.line;
    if (bullet_size(line.text) > 0 || line.sideways != seam.above.sideways) return false;
    const bool in_code = is_code(seam.above) && is_code(line);
    const bool has_label = item_label_size(line.text) > 0 && !in_code;
    if (has_label && (seam.finished || !seam.full || opens_next_item(start, at))) return false;
    if (seam.same_size && seam.same_weight && stands_out(line) && !seam.finished) {
      if (continues_heading(at)) return true;
      if (seam.lines < 3) return seam.full && seam.mid_sentence;
    }
    // Sizes and weights differ within a paragraph too, but not often from one line to the next.
    if (!seam.same_weight && !seam.mid_sentence && (seam.finished || seam.lines < 3)) return false;
    if (line.page != seam.above.page || step_to(at) < 0) return continues_in_next_column(seam);
    if (is_set_apart(start, at))
      return seam.mid_sentence && seam.full && seam.same_size && !is_code(line);
    return in_code || continues_below(seam);
  }

  static bool continues_in_next_column(const Seam& seam) {
    // Some programs end a page in the middle of a line.
    const bool is_cut = seam.mid_sentence ? seam.above.could_fill_column() || seam.lines > 1
                                          : !seam.finished && seam.lines > 2 && !seam.in_item;
    const bool runs_on = seam.full && (!seam.finished || opens_in_lower_case(seam.line));
    return seam.same_size && (is_cut || runs_on);
  }

  bool continues_below(const Seam& seam) const {
    if (!seam.same_size)
      return seam.full && !seam.finished && (seam.mid_sentence || !stands_out(seam.above));
    if (!seam.finished)
      return seam.full || (seam.mid_sentence && is_code(seam.above) == is_code(seam.line));
    // A first line is indented, or hangs, and the lines after it are flush.
    const float shift = indent(seam.line, seam.above);
    return seam.full && (seam.lines > 1 ? std::abs(shift) < 0.5F : shift < 0.5F || seam.in_item);
  }

  /// Whether a label stands under the label of the block's first line.
  bool opens_next_item(std::size_t start, std::size_t at) const {
    return opens_item(lines_[start]) && std::abs(indent(lines_[at], lines_[start])) < 0.7F;
  }

  bool is_code(const PageLine& line) const { return line.type.monospaced && !typewritten_; }

  PageBlock make_block(std::size_t start, std::size_t end) const {
    PageBlock block{.lines = {lines_.begin() + start, lines_.begin() + end},
                    .ends_full = is_full(end - 1)};
    if (std::ranges::all_of(block.lines, [&](const PageLine& line) { return is_code(line); }) &&
        !is_closed(block.last().text)) {
      block.kind = Kind::code;
    } else if (end - start == 1 && !has_letter(block.first().text)) {
      // A chart's scale, or the rest of a formula.
      block.kind = Kind::row;
      block.cells = {block.first().text};
    } else if (opens_item(block.first())) {
      block.kind = Kind::list_item;
    }
    return block;
  }

  std::vector<PageLine> lines_;
  std::map<std::size_t, std::vector<PageBlock>> tables_;
  Type body_;
  float leading_;
  /// Otherwise monospaced lines are code.
  bool typewritten_;
};

}  // namespace

std::vector<PageBlock> join_into_blocks(std::vector<PrintedPage> pages, const Type& body,
                                        const Hyphenation& hyphenation) {
  Flow flow;
  for (PrintedPage& page : pages) flow.add_page(page, hyphenation);
  return Joiner(std::move(flow), body).join();
}

}  // namespace zubda
