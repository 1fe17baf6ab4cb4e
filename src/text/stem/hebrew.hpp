#pragma once

#include <string>
#include <string_view>

namespace zubda {

/// Strips the one-letter prefixes, then an ending of number or gender.
std::string hebrew_stem(std::string_view folded);

}  // namespace zubda
