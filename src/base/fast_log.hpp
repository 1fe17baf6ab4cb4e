#pragma once

#include <bit>
#include <cstdint>

namespace zubda {

/// The base-2 logarithm of a positive number: exact at powers of 2 and straight between them,
/// which is as good as the real one to a learned model and takes two instructions.
inline float fast_log(float value) {
  constexpr std::int32_t one = 127 << 23;
  return static_cast<float>(std::bit_cast<std::int32_t>(value) - one) * 0x1p-23F;
}

}  // namespace zubda
