#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "base/char_class.hpp"
#include "base/punctuation.hpp"
#include "base/unicode.hpp"
#include "read/builder.hpp"
#include "read/pdf/hyphens.hpp"
#include "read/pdf/lines.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

/// Type that is this much larger is a heading's.
constexpr float larger = 1.12F;

/// Symbol fonts put their bullets in the private use area.
std::size_t bullet_size(std::string_view text) {
  std::size_t at = 0;
  const char32_t first = next_char(text, at);
  return is_one_of(first, U"•◦▪▫■□●○‣⁃∙►▶➢✓") || (first >= 0xE000 && first <= 0xF8FF) ? at : 0;
}

/// The length of a dash or a number such as "3." that opens a line, as an item's does.
std::size_t label_size(std::string_view text) {
  std::size_t at = 0;
  for (int digits = 0; digits < 2 && is_digit(char_at(text, at)); ++digits) next_char(text, at);
  if (!is_one_of(char_at(text, at), at > 0 ? U".)" : U"-–*")) return 0;
  next_char(text, at);
  return char_at(text, at) == ' ' ? at : 0;
}

/// Whether a line that ends so runs into the next without a space.
bool runs_on(std::string_view line, std::string_view next) {
  std::size_t at = line.size();
  const char32_t last = previous_char(line, at);
  if (is_one_of(last, U"-‐־–—/")) return !is_space(char_before(line, at));
  return (is_unspaced(last) || is_one_of(last, U"、。，")) && is_unspaced(char_at(next, 0));
}

class Joiner {
 public:
  explicit Joiner(const PdfText& text)
      : lines_(text.lines),
        page_count_(text.page_heights.size()),
        hyphenation_(text.lines),
        body_(body_size(text.lines)),
        leading_(usual_leading()),
        typewritten_(3 * std::ranges::count_if(lines_, &PdfLine::monospaced) >
                     2 * std::ssize(lines_)) {}

  Document join() && {
    for (std::size_t start = 0; start < lines_.size();) {
      std::size_t end = start + 1;
      while (end < lines_.size() && continues(end)) ++end;
      write_block(start, end);
      start = end;
    }
    turn_to_page(page_count_);
    return std::move(builder_).finish();
  }

 private:
  /// The distance from line to line within a paragraph, in units of the type's size.
  float usual_leading() const {
    std::vector<float> steps;
    for (std::size_t at = 1; at < lines_.size(); ++at) {
      const PdfLine& above = lines_[at - 1];
      const float step = lines_[at].top - above.top;
      if (step > 0 && above.size > 0 && is_full(at - 1) && !is_closed(above.text))
        steps.push_back(step / above.size);
    }
    if (steps.empty()) return 1.2F;
    const auto middle = steps.begin() + (std::ssize(steps) - 1) / 2;
    std::ranges::nth_element(steps, middle);
    return *middle;
  }

  /// Whether the line ended because the next one's first word did not fit in the column.
  bool is_full(std::size_t at) const {
    constexpr std::size_t neighbours = 3;

    const PdfLine& line = lines_[at];
    const float width = line.right - line.left;
    if (!line.could_fill_column()) return false;
    float room = 0;
    const std::size_t end = std::min(at + neighbours + 1, lines_.size());
    for (std::size_t near = at - std::min(at, neighbours); near < end; ++near) {
      const PdfLine& other = lines_[near];
      const float indent = line.right_to_left ? other.right - line.right : line.left - other.left;
      if (std::abs(indent) > 4 * line.size || !have_same_size(line, other)) continue;
      room = std::max(room, line.right_to_left ? line.left - other.left : other.right - line.right);
    }
    const PdfLine& next = lines_[at + 1];
    const float word = is_unspaced(char_at(next.text, 0)) ? 2 * line.size : next.first_word_width;
    return room < std::max(word + line.size, width / 8);
  }

  static bool have_same_size(const PdfLine& one, const PdfLine& other) {
    return one.size <= larger * other.size && other.size <= larger * one.size;
  }

  /// Whether a line belongs to the same block as the one before it.
  bool continues(std::size_t at) const {
    const PdfLine& above = lines_[at - 1];
    const PdfLine& line = lines_[at];
    if (bullet_size(line.text) > 0) return false;
    const bool finished = is_closed(above.text) || above.text.ends_with(':');
    const bool full = is_full(at - 1);
    if (label_size(line.text) > 0 && (finished || !full || label_size(above.text) > 0))
      return false;
    const bool mid_sentence = !finished && is_lower(char_at(line.text, 0));
    const float step = line.top - above.top;
    if (line.page != above.page || step < 0) {
      return full && have_same_size(above, line) && (!finished || is_lower(char_at(line.text, 0)));
    }
    if (step > 1.2F * leading_ * std::max(above.size, line.size))
      return mid_sentence && full && have_same_size(above, line) && !line.monospaced;
    // Sizes differ between the fonts of one paragraph too.
    if (!have_same_size(above, line))
      return full && !finished && (mid_sentence || !is_large(above));
    if (finished) return full && !is_indented(line, above);
    return full || is_large(line) || (mid_sentence && above.monospaced == line.monospaced);
  }

  bool is_large(const PdfLine& line) const { return line.size > larger * body_; }

  static bool is_indented(const PdfLine& line, const PdfLine& above) {
    const float indent = line.right_to_left ? above.right - line.right : line.left - above.left;
    return indent > line.size / 2 && bullet_size(above.text) + label_size(above.text) == 0;
  }

  bool is_heading(std::size_t start, std::size_t end) const {
    constexpr std::size_t most_lines = 3;
    const std::string_view last = lines_[end - 1].text;
    if (end - start > most_lines || last.ends_with('.') || last.ends_with(':')) return false;
    if (is_large(lines_[start]) && is_large(lines_[end - 1])) return true;
    // Bold type does not show here, but a short line above a paragraph does.
    return end - start == 1 && end + 1 < lines_.size() && !is_closed(last) && !is_full(start) &&
           is_full(end) && !is_lower(char_at(last, 0));
  }

  void write_block(std::size_t start, std::size_t end) {
    const auto lines = lines_.subspan(start, end - start);
    const bool is_code = !typewritten_ && std::ranges::all_of(lines, &PdfLine::monospaced);
    if (is_code && !is_closed(lines.back().text)) return;
    // A margin's line numbers, a chart's scale, the rest of a formula.
    if (lines.size() == 1 && std::ranges::none_of(to_utf32(lines[0].text), is_letter)) return;
    const std::size_t bullet = bullet_size(lines[0].text);
    const bool heading = bullet == 0 && is_heading(start, end);
    std::size_t marker = heading ? 0 : std::max(bullet, label_size(lines[0].text));
    builder_.start_block(heading ? Kind::heading : marker > 0 ? Kind::list_item : Kind::paragraph);
    for (std::size_t at = 0; at < lines.size(); ++at) {
      turn_to_page(lines[at].page + 1);
      const auto text = std::string_view(lines[at].text).substr(std::exchange(marker, 0));
      const std::string_view next =
          at + 1 < lines.size() ? std::string_view(lines[at + 1].text) : "";
      builder_.add_text(hyphenation_.without_break(text, next));
      if (!runs_on(text, next)) builder_.add_text(" ");
    }
  }

  void turn_to_page(std::size_t number) {
    for (; pages_started_ < number; ++pages_started_) builder_.start_page();
  }

  std::span<const PdfLine> lines_;
  std::size_t page_count_;
  Hyphenation hyphenation_;
  float body_;
  float leading_;
  /// Otherwise monospaced lines are code.
  bool typewritten_;
  DocumentBuilder builder_;
  std::size_t pages_started_ = 0;
};

}  // namespace

Document join_pdf_lines(const PdfText& text) { return Joiner(text).join(); }

}  // namespace zubda
