#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "group/clustering.hpp"

namespace zubda {

/// A weight for every pair of nodes, the same both ways.
class PairWeights {
 public:
  explicit PairWeights(std::size_t nodes) : nodes_(nodes), weights_(nodes * nodes) {}

  std::size_t nodes() const { return nodes_; }
  std::span<float> row(std::size_t node) { return {weights_.data() + node * nodes_, nodes_}; }
  std::span<const float> row(std::size_t node) const {
    return {weights_.data() + node * nodes_, nodes_};
  }
  std::vector<double> degrees() const;

 private:
  std::size_t nodes_;
  std::vector<float> weights_;
};

/// The clusters of highest modularity that the Louvain method finds: nodes are together where
/// their weights are more than `resolution` times what chance would give them.
Clustering find_communities(const PairWeights& weights, double resolution);

}  // namespace zubda
