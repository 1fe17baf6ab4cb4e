#pragma once

#include <string>
#include <string_view>

namespace zubda {

/// The base of an affixed or reduplicated Malay or Indonesian word.
std::string malay_stem(std::string_view folded);

}  // namespace zubda
