#pragma once

#include <algorithm>
#include <cmath>

// Small whole numbers as characters that JSON need not escape. A string of them is used where it
// lies, so that a large model costs nothing to open.

namespace zubda::packed {

inline constexpr char zero = 'A';
/// Numbers run from minus this to this: from '(' to 'Z'.
inline constexpr int limit = 25;
inline constexpr int radix = 2 * limit + 1;

inline int read(char digit) { return digit - zero; }

/// The nearest that there is.
inline char digit(double number) {
  return static_cast<char>(zero + std::lround(std::clamp<double>(number, -limit, limit)));
}

}  // namespace zubda::packed
