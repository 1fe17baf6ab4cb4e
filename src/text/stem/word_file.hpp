#pragma once

#include <string_view>
#include <vector>

namespace zubda {

/// The words of an embedded file, less its comment lines. They live as long as the program.
std::vector<std::string_view> embedded_words(std::string_view path);

}  // namespace zubda
