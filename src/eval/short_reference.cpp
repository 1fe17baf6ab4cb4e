#include "eval/short_reference.hpp"

#include <algorithm>
#include <bit>

namespace zubda {
namespace {

std::size_t clear_bits(absl::uint128 bits) {
  return std::popcount(~absl::Uint128Low64(bits)) + std::popcount(~absl::Uint128High64(bits));
}

}  // namespace

void ShortReference::assign(Terms reference, Terms candidate) {
  candidate_ = candidate;
  places_.assign(std::max(std::ranges::max(reference), std::ranges::max(candidate)) + 1, 0);
  absl::uint128 place = 1;
  for (const TermId term : reference) {
    places_[term] |= place;
    place += place;
  }
}

std::size_t ShortReference::shared_grams(std::size_t n) const {
  absl::uint128 unused = absl::Uint128Max();
  for (std::size_t first = 0; first + n <= candidate_.size(); ++first) {
    absl::uint128 ends = places_[candidate_[first]];
    for (const TermId term : candidate_.subspan(first + 1, n - 1))
      ends = (ends << 1) & places_[term];
    ends &= unused;
    // The lowest of them is used up.
    unused ^= ends & -ends;
  }
  return clear_bits(unused);
}

std::size_t ShortReference::lcs_length() const {
  absl::uint128 column = absl::Uint128Max();
  for (const TermId term : candidate_) {
    const absl::uint128 hit = column & places_[term];
    column = (column + hit) | (column & ~hit);
  }
  return clear_bits(column);
}

}  // namespace zubda
