#pragma once

#include <string_view>
#include <vector>

#include "zubda/options.hpp"

namespace zubda {

/// From "7", "10-25", "9-" or a list of those with commas. Throws UsageError.
std::vector<PageRange> parse_page_ranges(std::string_view typed);

}  // namespace zubda
