#include "request/page_ranges.hpp"

#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <string>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

constexpr std::size_t most_ranges = 100;

/// Leaves `page` as it is for an open end.
bool read_page(std::string_view typed, std::size_t& page) {
  return trim(typed).empty() || (absl::SimpleAtoi(std::string(typed), &page) && page > 0);
}

}  // namespace

std::vector<PageRange> parse_page_ranges(std::string_view typed) {
  const std::string plain =
      absl::StrReplaceAll(std::string(trim(typed)), {{"–", "-"}, {"..", "-"}});
  std::vector<PageRange> ranges;
  for (const std::string_view piece : split(plain, ",")) {
    const std::size_t dash = piece.find('-');
    PageRange& range = ranges.emplace_back();
    const bool is_read = read_page(piece.substr(0, dash), range.first) &&
                         read_page(piece.substr(dash + 1), range.last);
    if (!is_read || range.first > range.last || trim(piece).empty()) {
      throw UsageError(fmt::format(
          "pages takes ranges from 1 up, such as 10-25 or 1,4,9-, not \"{}\"", trim(piece)));
    }
    if (ranges.size() > most_ranges)
      throw UsageError(fmt::format("pages takes {} ranges at most", most_ranges));
  }
  return ranges;
}

}  // namespace zubda
