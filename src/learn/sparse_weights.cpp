#include "learn/sparse_weights.hpp"

#include <cmath>

namespace zubda {

SparseWeights::SparseWeights(std::span<const float> start, float rate, float penalty)
    : rate_(rate), penalty_(penalty) {
  features_.reserve(start.size());
  for (const float weight : start) features_.push_back({weight, weight});
}

void SparseWeights::add_scores(const SparseRows& rows, std::span<float> scores) const {
  std::size_t at = 0;
  for (std::size_t r = 0; r < rows.rows.size(); ++r) {
    float sum = 0;
    for (; at < rows.rows[r].end; ++at) sum += features_[rows.features[at]].weight;
    scores[r] += rows.rows[r].value * sum;
  }
}

void SparseWeights::step(const SparseRows& rows, std::span<const float> errors) {
  // Keeps a feature's first slopes from moving it by the whole rate.
  constexpr float least_root = 0.2F;
  const float resistance = least_root / rate_ + penalty_ * ++steps_;
  const float per_root = 1 / rate_;
  std::size_t at = 0;
  for (std::size_t r = 0; r < rows.rows.size(); ++r) {
    const float slope = errors[r] * rows.rows[r].value;
    for (; at < rows.rows[r].end; ++at) {
      Feature& feature = features_[rows.features[at]];
      feature.slopes += slope;
      feature.squares += slope * slope;
      feature.weight =
          feature.start - feature.slopes / (resistance + per_root * std::sqrt(feature.squares));
    }
  }
}

std::vector<float> SparseWeights::weights() const {
  std::vector<float> weights;
  weights.reserve(features_.size());
  for (const Feature& feature : features_) weights.push_back(feature.weight);
  return weights;
}

}  // namespace zubda
