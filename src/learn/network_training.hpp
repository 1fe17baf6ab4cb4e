#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "learn/network.hpp"
#include "learn/sparse_weights.hpp"

namespace zubda {

/// Rows that compete: the softmax of their scores should be as their targets' shares.
struct RowGroup {
  /// The first inputs, which all rows share.
  std::vector<float> context{};
  /// The other inputs, row after row.
  std::vector<float> rows{};
  /// What each score starts from.
  std::vector<float> offsets{};
  /// Not negative, and not all 0.
  std::vector<float> targets{};
  /// Empty, or for each row.
  SparseRows sparse{};
  std::vector<ExpertShare> experts{};
  /// How often to draw this group, relative to the others.
  double weight = 1;
};

/// Scores a row by a network whose weights are the base's plus shares of some experts', and adds
/// the weights of the row's sparse features.
struct Scorer {
  Network base{};
  /// Each has the base's shape.
  std::vector<Network> experts{};
  std::vector<float> sparse{};
};

struct NetworkTraining {
  std::size_t steps = 6000;
  float rate = 0.01F;
  /// Pulls the base's weights back to their start by this share of the rate at each step.
  float decay = 0.05F;
  /// The same for an expert that one group uses. It falls with the root of their number.
  float expert_decay = 10;
  /// As for SparseWeights.
  float sparse_rate = 0.3F;
  float sparse_penalty = 2e-4F;
  std::uint64_t seed = 1;
};

/// Refines `start`, one group a step: the networks by AdamW. A base of zeros begins from random
/// weights.
Scorer fit_scorer(std::vector<RowGroup> groups, Scorer start, const NetworkTraining& training);

/// One block of units alone, from random weights.
Network fit_network(std::vector<RowGroup> groups, const NetworkTraining& training);

}  // namespace zubda
