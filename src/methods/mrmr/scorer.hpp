#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include "features/term_matrix.hpp"

namespace zubda {

/// The weight vector of section 4.4, as section 4.5 wears it down.
class MrmrScorer {
 public:
  MrmrScorer(const TermMatrix& counts, std::vector<double> weights, bool by_cosine)
      : counts_(counts), weights_(std::move(weights)), by_cosine_(by_cosine) {
    for (const double weight : weights_) squares_ += weight * weight;
    first_norm_ = std::sqrt(squares_);
  }

  /// The vector's length is the same for all sentences, so its first length ranks them alike.
  double score(std::size_t sentence) const {
    return by_cosine_ ? cosine(sentence, first_norm_) : sum(sentence);
  }

  /// Step 3 of the extraction algorithm.
  void decrease(std::size_t sentence, bool rapidly) {
    const double norm = std::sqrt(std::max(0.0, squares_));
    const double kept = rapidly ? 0 : 1 - std::min(1.0, cosine(sentence, norm));
    for (const TermMatrix::Cell cell : counts_.row(sentence)) {
      double& weight = weights_[cell.index];
      squares_ -= weight * weight * (1 - kept * kept);
      weight *= kept;
    }
  }

 private:
  /// Equation 10.
  double sum(std::size_t sentence) const {
    double total = 0;
    for (const TermMatrix::Cell cell : counts_.row(sentence)) total += weights_[cell.index];
    return total;
  }

  double cosine(std::size_t sentence, double norm) const {
    const double norms = norm * counts_.row_norm(sentence);
    return norms > 0 ? counts_.dot(sentence, weights_) / norms : 0;
  }

  const TermMatrix& counts_;
  std::vector<double> weights_;
  bool by_cosine_;
  double squares_ = 0;
  double first_norm_ = 0;
};

}  // namespace zubda
