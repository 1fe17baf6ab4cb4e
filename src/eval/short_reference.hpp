#pragma once

#include <absl/numeric/int128.h>

#include <cstddef>
#include <span>
#include <vector>

#include "text/token.hpp"

namespace zubda {

/// Most references are so short that one integer has a bit for each of their words. Then a word of
/// the candidate is matched against all of them at once, with no hashing and no branch.
class ShortReference {
 public:
  using Terms = std::span<const TermId>;
  static constexpr std::size_t most_words = 128;

  /// Reuses its memory. Neither text may be empty.
  void assign(Terms reference, Terms candidate);

  /// The n-grams that both have, each as often as the one that has it less.
  std::size_t shared_grams(std::size_t n) const;
  /// Of their longest common subsequence (Hyyrö, 2004).
  std::size_t lcs_length() const;

 private:
  Terms candidate_;
  /// By term: where the reference has it.
  std::vector<absl::uint128> places_;
};

}  // namespace zubda
