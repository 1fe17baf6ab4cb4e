#pragma once

#include <cstddef>
#include <string_view>

#include "base/unicode.hpp"

namespace zubda {

/// The start of the text that has `count` code points, or else all of it.
inline std::string_view first_chars(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  for (; count > 0 && end < text.size(); --count) next_char(text, end);
  return text.substr(0, end);
}

}  // namespace zubda
