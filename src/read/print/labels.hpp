#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// What a short piece of a page is, by its characters alone.

namespace zubda {

/// The length of the bullet that opens a line, or 0.
std::size_t bullet_size(std::string_view text);

/// The length of a label such as "3.", "(b)", "iv)" or "-" that opens a line, or 0.
std::size_t item_label_size(std::string_view text);

/// The number that opens a heading: "2.1", "IV." or "Chapter 3".
struct PrintedNumber {
  /// The same for all headings of one series: "0.0", "I" or "chapter 0".
  std::string series;
  /// How many numbers it has: 2 for "2.1".
  int depth = 1;
  /// Of the last.
  int value = 0;
  std::size_t size = 0;
};
std::optional<PrintedNumber> find_numbering(std::string_view text);

/// A number of up to four digits, in any script, and nothing else.
std::optional<int> whole_number(std::string_view text);
/// Up to 39, in either case.
std::optional<int> roman_number(std::string_view text);

/// An amount, a date or the dash that stands for none, as a table's cell holds them.
bool is_figure(std::string_view text);
/// A figure that is no year, for years name columns.
bool is_amount(std::string_view text);
bool has_letter(std::string_view text);
bool is_in_capitals(std::string_view text);
/// The letters and digits, in lower case: what two printings of a heading have in common.
std::string spelling(std::string_view text);

}  // namespace zubda
