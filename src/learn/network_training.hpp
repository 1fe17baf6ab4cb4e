#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "learn/network.hpp"

namespace zubda {

/// Rows that compete: the softmax of their scores should be as their targets' shares.
struct RowGroup {
  std::vector<float> rows;
  /// What each score starts from.
  std::vector<float> offsets;
  /// Not negative, and not all 0.
  std::vector<float> targets;
  /// How often to draw this group, relative to the others.
  double weight = 1;
};

struct NetworkTraining {
  std::size_t steps = 6000;
  float rate = 0.01F;
  /// Pulls the weights back by this share of the rate at each step: to `start`, or else to 0.
  float decay = 0.05F;
  std::uint64_t seed = 1;
  /// A network to refine; null to begin from random weights.
  const Network* start = nullptr;
};

/// By AdamW, one group a step.
Network fit_network(std::vector<RowGroup> groups, const NetworkTraining& training);

}  // namespace zubda
