#include "base/byte_masks.hpp"

#include <cstddef>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace zubda {
namespace {

// The compiler's own vectors: Highway 1.0 spends 3 ms on loading, as long as a whole run takes.
constexpr std::size_t lanes = 16;
using Bytes = std::uint8_t __attribute__((vector_size(lanes)));
using Truths = std::int8_t __attribute__((vector_size(lanes)));

Bytes load(const std::uint8_t* from) {
  Bytes bytes;
  std::memcpy(&bytes, from, sizeof(bytes));
  return bytes;
}

Truths between(Bytes bytes, std::uint8_t low, std::uint8_t high) {
  return bytes - low <= static_cast<std::uint8_t>(high - low);
}

std::uint64_t to_bits(Truths truths) {
#ifdef __SSE2__
  return _mm_movemask_epi8(reinterpret_cast<__m128i>(truths));
#else
  std::uint64_t bits = 0;
  for (std::size_t lane = 0; lane < lanes; ++lane) bits |= (truths[lane] & 1U) << lane;
  return bits;
#endif
}

Truths starts_plain_letter(Bytes byte, Bytes next) {
  const Truths cyrillic = between(byte, 0xD0, 0xD1);
  const Truths hebrew = (byte == 0xD7) & between(next, 0x90, 0xAA);
  const Truths arabic = ((byte == 0xD8) & (next >= 0xA0)) | ((byte == 0xD9) & (next <= 0xA9));
  return cyrillic | hebrew | arabic;
}

}  // namespace

ByteMasks classify_bytes(const std::uint8_t* bytes) {
  ByteMasks masks;
  std::uint64_t letters = 0;
#pragma GCC unroll 4
  for (std::size_t at = 0; at < 64; at += lanes) {
    const Bytes byte = load(bytes + at);
    masks.word |= to_bits(between(byte | 0x20, 'a', 'z') | between(byte, '0', '9')) << at;
    masks.space |= to_bits(between(byte, '\t', '\r') | between(byte, 0x1C, ' ')) << at;
    masks.stop |= to_bits((byte == '.') | (byte == '!') | (byte == '?') | (byte == ';')) << at;
    masks.line_break |= to_bits(between(byte, '\n', '\r')) << at;
    const std::uint64_t leads = to_bits(byte >= 0xC0);
    if (leads == 0) continue;
    masks.unknown |= leads << at;
    letters |= to_bits(starts_plain_letter(byte, load(bytes + at + 1))) << at;
  }
  // A letter in the last byte continues in the next block, so it takes the general way.
  letters &= ~std::uint64_t{0} >> 1;
  masks.word |= letters | letters << 1;
  masks.unknown &= ~letters;
  return masks;
}

}  // namespace zubda
