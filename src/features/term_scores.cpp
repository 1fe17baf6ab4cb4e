#include "features/term_scores.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace zubda {
namespace {

std::vector<double> mean_weights(const TermMatrix& counts, std::span<const double> term_weights,
                                 double least_length) {
  std::vector<double> means(counts.rows());
  for (std::size_t row = 0; row < means.size(); ++row) {
    means[row] = mean_weight(counts, row, term_weights, least_length);
  }
  return means;
}

}  // namespace

double row_sum(const TermMatrix& counts, std::size_t row) {
  double sum = 0;
  for (const TermMatrix::Cell cell : counts.row(row)) sum += cell.value;
  return sum;
}

std::vector<double> term_probabilities(const TermMatrix& counts) {
  std::vector<double> shares = counts.column_sums();
  const double words = std::max(1.0, std::accumulate(shares.begin(), shares.end(), 0.0));
  for (double& share : shares) share /= words;
  return shares;
}

double mean_weight(const TermMatrix& counts, std::size_t row, std::span<const double> term_weights,
                   double least_length) {
  return counts.dot(row, term_weights) / std::max({1.0, least_length, row_sum(counts, row)});
}

std::vector<double> inverse_frequencies(const TermMatrix& counts) {
  const auto rows = static_cast<double>(counts.rows());
  // Most terms occur once, and share one logarithm.
  const double of_rarest = std::log2(rows);
  std::vector<double> weights;
  weights.reserve(counts.columns());
  for (const std::uint32_t spread : counts.column_counts()) {
    weights.push_back(spread > 1 ? std::log2(rows / spread) : spread == 1 ? of_rarest : 0);
  }
  return weights;
}

std::vector<double> hybrid_tfidf_weights(const TermMatrix& counts) {
  std::vector<double> weights = term_probabilities(counts);
  std::ranges::transform(weights, inverse_frequencies(counts), weights.begin(), std::multiplies());
  return weights;
}

std::vector<double> hybrid_tfidf_scores(const TermMatrix& counts, double least_length) {
  return mean_weights(counts, hybrid_tfidf_weights(counts), least_length);
}

std::vector<double> sumbasic_scores(const TermMatrix& counts) {
  return mean_weights(counts, term_probabilities(counts), 1);
}

}  // namespace zubda
