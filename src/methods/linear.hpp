#pragma once

#include <cstddef>
#include <vector>

namespace zubda {

/// A feature's value for each sentence.
using Column = std::vector<double>;

/// Adds one term of a linear combination to the scores.
inline void add_weighted(Column& scores, const Column& feature, double weight) {
  for (std::size_t s = 0; s < scores.size(); ++s) scores[s] += weight * feature[s];
}

}  // namespace zubda
