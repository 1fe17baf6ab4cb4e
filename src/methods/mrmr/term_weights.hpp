#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "features/term_matrix.hpp"

namespace zubda {

/// MID, MIQ, FCD or FCQ.
struct MrmrScheme {
  /// Relevance by the F statistic and redundancy by correlation, or both by mutual information.
  bool f_test = false;
  /// Relevance over redundancy, or less it.
  bool quotient = false;
};

/// The search is quadratic, so it takes only this many of the most relevant terms.
inline constexpr std::size_t mrmr_most_terms = 8192;

/// The vector of equation 9: each term's score when the incremental search took it. It is 0 for
/// terms after the first `top`, and for those more redundant than relevant.
std::vector<double> mrmr_weights(const TermMatrix& counts, std::span<const std::uint32_t> classes,
                                 MrmrScheme scheme, std::size_t top = mrmr_most_terms);

}  // namespace zubda
