#include "text/byte_masks.hpp"

// Highway compiles this file once for each instruction set.
#define HWY_DISABLED_TARGETS (HWY_AVX3 | HWY_AVX3_DL | HWY_SSE4)
#define HWY_TARGET_INCLUDE "text/byte_masks.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace zubda::HWY_NAMESPACE {

namespace simd = hwy::HWY_NAMESPACE;

ByteMasks classify(const std::uint8_t* bytes) {
  const simd::CappedTag<std::uint8_t, 64> tag;
  ByteMasks masks;
  std::uint64_t letter_leads = 0;
  for (std::size_t at = 0; at < 64; at += simd::Lanes(tag)) {
    const auto byte = simd::LoadU(tag, bytes + at);
    const auto next = simd::LoadU(tag, bytes + at + 1);
    const auto between = [&](auto values, int low, int high) {
      return simd::Eq(
          simd::SaturatedSub(simd::Sub(values, simd::Set(tag, low)), simd::Set(tag, high - low)),
          simd::Zero(tag));
    };
    const auto is = [&](int value) { return simd::Eq(byte, simd::Set(tag, value)); };
    const auto bits = [&](auto... conditions) {
      auto any = simd::FirstN(tag, 0);
      ((any = simd::Or(any, conditions)), ...);
      std::uint64_t packed = 0;
      simd::StoreMaskBits(tag, any, reinterpret_cast<std::uint8_t*>(&packed));
      return packed << at;
    };
    masks.word |=
        bits(between(simd::Or(byte, simd::Set(tag, 0x20)), 'a', 'z'), between(byte, '0', '9'));
    masks.space |= bits(between(byte, '\t', '\r'), between(byte, 0x1C, ' '));
    masks.stop |= bits(is('.'), is('!'), is('?'), is(';'));
    masks.line_break |= bits(between(byte, '\n', '\r'));
    masks.unknown |= bits(between(byte, 0xC0, 0xFF));
    letter_leads |= bits(between(byte, 0xD0, 0xD1),                       // Cyrillic
                         simd::And(is(0xD7), between(next, 0x90, 0xAA)),  // Hebrew
                         simd::And(is(0xD8), between(next, 0xA0, 0xBF)),  // Arabic
                         simd::And(is(0xD9), between(next, 0x80, 0xA9)));
  }
  // A letter in the last byte continues in the next block, so it takes the general way.
  letter_leads &= ~std::uint64_t{0} >> 1;
  masks.word |= letter_leads | letter_leads << 1;
  masks.unknown &= ~letter_leads;
  return masks;
}

}  // namespace zubda::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace zubda {

HWY_EXPORT(classify);

ByteMasks classify_bytes(const std::uint8_t* bytes) {
  return HWY_DYNAMIC_DISPATCH(classify)(bytes);
}

}  // namespace zubda
#endif
