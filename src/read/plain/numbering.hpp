#pragma once

#include <cstdint>
#include <string_view>

namespace zubda {

/// What the start of a heading tells of its place in the outline.
struct HeadingNumber {
  /// From the widest division down. "2.1" is one past `number`, and "2.1.3" two.
  enum Rank : std::uint8_t { none, volume, book, part, chapter, section, number };

  std::uint8_t rank = none;
  /// Nothing follows the numeral, as in "Chapter 4.".
  bool is_bare = false;
  /// A preface or an epilogue: it has no number, and stands beside the widest divisions.
  bool is_outer = false;
};

/// Reads "2.1 Costs", "IV", "BOOK TWO: 1805", "الفصل الأول" and "第三章".
HeadingNumber read_heading_number(std::string_view text);

}  // namespace zubda
