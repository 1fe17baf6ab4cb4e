#include "read/pdf/words.hpp"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "read/decode.hpp"
#include "read/pdf/operations.hpp"

namespace zubda {
namespace {

using enum LineDirection;

struct WordBox {
  float left, top, right, bottom;

  float width() const { return right - left; }
  float height() const { return bottom - top; }
};

struct BoxedWord {
  WordBox box;
  std::string text;
};

/// The value of the tag's next attribute, which poppler prints with six decimals.
float take_coordinate(std::string_view& tag) {
  constexpr float beyond_any_page = 1e6;
  tag.remove_prefix(std::min(tag.find('"') + 1, tag.size()));
  const std::string_view digits = tag.substr(0, tag.find('"'));
  tag.remove_prefix(std::min(digits.size() + 1, tag.size()));
  const float value = decimal_value(digits);
  return std::abs(value) < beyond_any_page ? value : 0;
}

/// Poppler writes one word a line, always in one form. An XML parser would take a third as long
/// over that as poppler takes over the PDF.
std::vector<BoxedWord> parse_words(std::string_view page) {
  constexpr std::string_view opening = "<word ";
  std::vector<BoxedWord> words;
  for (std::size_t at = 0; (at = page.find(opening)) != std::string_view::npos;) {
    page.remove_prefix(at + opening.size());
    std::string_view tag = page.substr(0, page.find('>'));
    page.remove_prefix(std::min(tag.size() + 1, page.size()));
    std::string text(page.substr(0, page.find('<')));
    if (std::ranges::any_of(text, [](char byte) { return byte < '(' || byte > '~'; })) {
      text = trim(repair_utf8(absl::StrReplaceAll(
          text,
          {{"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&apos;", "'"}})));
      std::erase_if(text, [](char byte) { return static_cast<unsigned char>(byte) < ' '; });
    }
    const WordBox box{take_coordinate(tag), take_coordinate(tag), take_coordinate(tag),
                      take_coordinate(tag)};
    if (!text.empty() && box.width() >= 0 && box.height() >= 0)
      words.push_back({box, std::move(text)});
  }
  return words;
}

/// Finds each word's type and direction, and gives it the place that it has for a reader who turns
/// the page to read it.
class Uprighter {
 public:
  Uprighter(const PrintedPage& page, std::span<const TypeMark> marks)
      : width_(page.width), height_(page.height) {
    for (TypeMark mark : marks) {
      const WordBox origin = turned({mark.x, mark.y, mark.x, mark.y}, mark.direction);
      mark.x = origin.left;
      mark.y = origin.top;
      marks_[static_cast<int>(mark.direction)].push_back(mark);
    }
    for (auto& some : marks_) std::ranges::sort(some, {}, &TypeMark::y);
    std::ranges::stable_sort(directions_, std::greater(), [&](LineDirection direction) {
      return marks_[static_cast<int>(direction)].size();
    });
  }

  /// For words in the order in which they are drawn.
  std::pair<LineDirection, Placed> place(const WordBox& box) {
    std::optional<std::pair<LineDirection, Placed>> found;
    for (const LineDirection direction : directions_) {
      const WordBox upright = turned(box, direction);
      const TypeMark* mark = find_mark(upright, direction);
      // A mark at the word's very start is surer than one further back.
      if (mark != nullptr && (!found || upright.left - mark->x < slack))
        found = {direction, {upright.left, upright.right, mark->y, mark->type}};
      if (mark != nullptr && upright.left - mark->x < slack) break;
    }
    if (found) {
      last_height_ = turned(box, found->first).height();
      return *found;
    }
    const WordBox upright = turned(box, directions_[0]);
    const float size = std::max(upright.height(), 1.0F);
    return {directions_[0], {upright.left, upright.right, upright.bottom - 0.2F * size, {size}}};
  }

  /// Vertical Chinese and Japanese read like a line that runs down the page.
  Placed place_in_column(const WordBox& box) const {
    const WordBox upright = turned(box, down);
    const float size = std::max(upright.height(), 1.0F);
    return {upright.left,
            std::max(upright.right, upright.left + size),
            upright.bottom - 0.2F * size,
            {size}};
  }

 private:
  static constexpr float slack = 0.5F;

  WordBox turned(const WordBox& box, LineDirection direction) const {
    if (direction == right) return box;
    if (direction == down) return {box.top, width_ - box.right, box.bottom, width_ - box.left};
    if (direction == up) return {height_ - box.bottom, box.left, height_ - box.top, box.right};
    return {width_ - box.right, height_ - box.bottom, width_ - box.left, height_ - box.top};
  }

  /// The last mark before the word whose baseline and size suit its box.
  const TypeMark* find_mark(const WordBox& box, LineDirection direction) const {
    constexpr int most_tried = 300;
    // A box is as high as its font's tallest and deepest glyphs. A lower one is a subscript's,
    // unless it begins at the mark or is like the word before.
    constexpr float lowest_box = 0.75F;
    constexpr float highest_box = 2.6F;
    const auto& marks = marks_[static_cast<int>(direction)];
    const TypeMark* best = nullptr;
    auto mark = std::ranges::lower_bound(marks, box.top + 0.4F * box.height(), {}, &TypeMark::y);
    for (int tried = 0; mark != marks.end() && mark->y <= box.bottom + slack && tried < most_tried;
         ++mark, ++tried) {
      const float ratio = box.height() / mark->type.size;
      const bool is_sure =
          box.left - mark->x < slack || std::abs(box.height() - last_height_) < 0.01F;
      if (mark->x <= box.left + slack && ratio > (is_sure ? 0.5F : lowest_box) &&
          ratio < highest_box && (best == nullptr || mark->x > best->x)) {
        best = &*mark;
      }
    }
    return best;
  }

  float width_;
  float height_;
  float last_height_ = 0;
  std::array<std::vector<TypeMark>, 4> marks_;
  /// The commonest first.
  std::array<LineDirection, 4> directions_{right, up, down, left};
};

/// Which words stand in columns, if most of the page's Chinese or Japanese does.
std::vector<bool> find_vertical_words(const std::vector<BoxedWord>& words) {
  std::vector<bool> vertical(words.size());
  std::ptrdiff_t lead = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto& [box, text] = words[at];
    const bool is_tall = box.height() > 1.8F * box.width() && is_ideographic(char_at(text, 0));
    if (is_tall) vertical[at] = true;
    if (at + 1 == words.size() || count_chars(text) > 2) continue;
    const WordBox& next = words[at + 1].box;
    const float size = std::max(box.width(), next.width());
    const float step = next.top - box.top;
    if (std::abs(next.left - box.left) < 0.7F * size && step > 0.3F * size && step < 1.7F * size &&
        next.width() < 1.3F * next.height()) {
      vertical[at] = vertical[at + 1] = true;
    }
  }
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (is_ideographic(char_at(words[at].text, 0)))
      lead += (vertical[at] ? 1 : -1) * std::ssize(words[at].text);
  }
  return lead > 0 ? vertical : std::vector<bool>(words.size());
}

PrintedPage parse_page(std::string_view boxes, const PageSurvey& survey) {
  PrintedPage page;
  std::string_view tag = boxes.substr(0, boxes.find('>'));
  page.width = take_coordinate(tag);
  page.height = take_coordinate(tag);
  if (survey.turned) std::swap(page.width, page.height);

  std::vector<BoxedWord> words = parse_words(boxes);
  const std::vector<bool> vertical = find_vertical_words(words);
  Uprighter uprighter(page, survey.marks);
  std::array<std::vector<PdfWord>, 4> by_direction;
  std::array<std::size_t, 4> bytes{};
  for (std::size_t at = 0; at < words.size(); ++at) {
    auto& [box, text] = words[at];
    const auto [direction, place] =
        vertical[at] ? std::pair(down, uprighter.place_in_column(box)) : uprighter.place(box);
    bytes[static_cast<int>(direction)] += text.size();
    by_direction[static_cast<int>(direction)].push_back({place, std::move(text)});
  }
  const auto usual = std::ranges::max_element(bytes) - bytes.begin();
  if (usual % 2 == 1) std::swap(page.width, page.height);
  for (std::ptrdiff_t direction = 0; direction < 4; ++direction) {
    for (PageLine& line : group_into_lines(std::move(by_direction[direction]))) {
      line.sideways = direction != usual;
      page.lines.push_back(std::move(line));
    }
  }
  return page;
}

}  // namespace

std::vector<PrintedPage> parse_pdf_pages(std::string_view boxes,
                                         std::span<const PageSurvey> surveys) {
  constexpr std::string_view opening = "<page ";
  const PageSurvey none;
  std::vector<PrintedPage> pages;
  for (std::size_t start = boxes.find(opening); start != std::string_view::npos;) {
    const std::size_t end = boxes.find(opening, start + 1);
    pages.push_back(parse_page(boxes.substr(start, end - start),
                               pages.size() < surveys.size() ? surveys[pages.size()] : none));
    start = end;
  }
  return pages;
}

}  // namespace zubda
