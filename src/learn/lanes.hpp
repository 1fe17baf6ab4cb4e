#pragma once

#include <cstddef>

// Compiled twice and chosen at run time. Sums keep their order, so both give the same bits.
// Clang 19 leaves out the templates that only such a function calls, and the program fails to link.
#if defined(__x86_64__) && !defined(__clang__)
#define ALSO_FOR_AVX2 __attribute__((target_clones("avx2", "default")))
#else
#define ALSO_FOR_AVX2
#endif

namespace zubda {

inline constexpr std::size_t lanes = 8;
/// Numbers that are added or multiplied at once. It may point into any array of floats.
using Lanes = float __attribute__((vector_size(lanes * sizeof(float)), aligned(4), may_alias));

}  // namespace zubda
