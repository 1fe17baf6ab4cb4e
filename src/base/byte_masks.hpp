#pragma once

#include <cstdint>

namespace zubda {

/// The classes of 64 bytes, a bit a byte.
struct ByteMasks {
  std::uint64_t word = 0;
  std::uint64_t space = 0;
  std::uint64_t stop = 0;
  std::uint64_t line_break = 0;
  /// The first bytes of the characters that have yet to be looked up.
  std::uint64_t unknown = 0;
};

/// Settles ASCII and the plain letters of Arabic, Hebrew and Cyrillic. Reads 65 bytes.
ByteMasks classify_bytes(const std::uint8_t* bytes);

}  // namespace zubda
