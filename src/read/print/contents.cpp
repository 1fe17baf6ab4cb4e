#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <optional>

#include "read/print/blocks.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

/// What an entry and its heading have in common, though one may be numbered or cut short.
std::string opening_words(std::string_view text) {
  constexpr std::size_t compared_bytes = 16;
  if (const auto number = find_numbering(text); number && number->size < text.size())
    text.remove_prefix(number->size);
  return spelling(text).substr(0, compared_bytes);
}

/// The front matter's Roman numbers count as 0.
std::optional<int> page_number(const PageBlock& row) {
  const auto filled = std::ranges::count_if(row.cells, [](auto& cell) { return !cell.empty(); });
  if (filled < 2 || filled > 3) return std::nullopt;
  return roman_number(row.cells.back()) ? 0 : whole_number(row.cells.back());
}

bool ends_in_rising_numbers(std::span<const PageBlock> rows) {
  int rising = 0;
  int last = 0;
  for (const PageBlock& row : rows) {
    const auto number = page_number(row);
    if (number && *number >= last) ++rising;
    last = number.value_or(last);
  }
  return rising >= 3 && 3 * rising >= 2 * std::ssize(rows) - 2;
}

}  // namespace

void find_contents(std::span<PageBlock> blocks) {
  absl::flat_hash_set<std::string> openings;
  const auto names_a_heading = [&](const PageBlock& row) {
    return page_number(row) && std::ranges::any_of(row.cells, [&](const std::string& cell) {
             return has_letter(cell) && openings.contains(opening_words(cell));
           });
  };
  for (auto start = blocks.begin(); start != blocks.end();) {
    start = std::find_if(start, blocks.end(), std::mem_fn(&PageBlock::is_row));
    const std::span rows(start,
                         std::find_if_not(start, blocks.end(), std::mem_fn(&PageBlock::is_row)));
    start = rows.end();
    if (!ends_in_rising_numbers(rows)) continue;
    if (openings.empty()) {
      for (const PageBlock& block : blocks)
        if (!block.is_row()) openings.insert(opening_words(block.first().text));
    }
    // A table of counts may rise too, but its labels are not the document's headings.
    if (3 * std::ranges::count_if(rows, names_a_heading) <
        std::ranges::count_if(rows, [](auto& row) { return page_number(row).has_value(); })) {
      continue;
    }
    for (PageBlock& row : rows) row.is_dropped = true;
  }
}

}  // namespace zubda
