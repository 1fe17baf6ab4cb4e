#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Lengths are in points, from the top left corner of a page that is held to be read.

namespace zubda {

struct Type {
  float size = 0;
  bool bold = false;
  bool italic = false;
  bool monospaced = false;

  bool operator==(const Type&) const = default;
};

/// Sizes that differ by less are one size in two fonts.
inline constexpr float size_step = 1.08F;

inline bool is_larger(float size, float than) { return size > size_step * than; }
inline bool is_same_size(float one, float other) {
  return !is_larger(one, other) && !is_larger(other, one);
}

/// The place of some text.
struct Placed {
  float left = 0;
  float right = 0;
  float baseline = 0;
  Type type{};

  float size() const { return type.size; }
  float width() const { return right - left; }
  float center() const { return (left + right) / 2; }
  float top() const { return baseline - 0.8F * type.size; }
  float bottom() const { return baseline + 0.2F * type.size; }
  /// The space between the two from side to side; negative if one is above the other.
  float gap_to(const Placed& other) const {
    return std::max(other.left - right, left - other.right);
  }
  bool is_level_with(const Placed& other) const {
    return std::min(bottom(), other.bottom()) - std::max(top(), other.top()) >
           0.5F * std::min(size(), other.size());
  }
};

/// Words on one baseline with no wide gap between them: a column's line, or a cell's.
struct PageLine : Placed {
  /// Not empty.
  std::string text{};
  /// Of the words at its ends.
  float left_word_width = 0;
  float right_word_width = 0;
  std::uint32_t page = 0;
  /// Its place in the order in which the page is drawn.
  std::uint32_t drawn = 0;
  bool right_to_left = false;

  /// It runs another way than most of its page, or is stamped over it.
  bool sideways = false;
  bool recognized = false;

  float first_word_width() const { return right_to_left ? right_word_width : left_word_width; }
  /// Narrower lines are labels, cells or the ends of paragraphs.
  bool could_fill_column() const { return width() >= 8 * size(); }
};

/// Swaps left and right, so that a right-to-left page can be laid out from the left.
inline void mirror(std::span<PageLine> lines) {
  for (PageLine& line : lines) line.left = -std::exchange(line.right, -line.left);
}

/// Whether the line stands further along the same row.
inline bool is_beside(const PageLine& before, const PageLine& line) {
  return line.is_level_with(before) && line.left > before.left && line.sideways == before.sideways;
}

struct PrintedPage {
  std::vector<PageLine> lines;
  float width = 0;
  float height = 0;

  void erase_empty_lines() {
    std::erase_if(lines, [](const PageLine& line) { return line.text.empty(); });
  }
  bool is_right_to_left() const {
    return 2 * std::ranges::count_if(lines, &PageLine::right_to_left) > std::ssize(lines);
  }
};

/// The type of most of the text.
Type body_type(std::span<const PrintedPage> pages);

/// Removes running heads, page numbers and repeated stamps.
void drop_page_furniture(std::span<PrintedPage> pages, float body_size);

/// Removes the numbers that count the lines in a margin.
void drop_line_numbers(std::span<PrintedPage> pages);

/// Sorts the lines into reading order: column by column, and in a table row by row.
void order_lines(PrintedPage& page);

/// Removes the notes, at the foot of an ordered page, that its text refers to.
void drop_footnotes(PrintedPage& page, float body_size);

}  // namespace zubda
