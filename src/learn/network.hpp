#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace zubda {

/// A perceptron with one hidden layer of rectified units, that gives each row of numbers a score.
struct Network {
  static constexpr std::size_t units = 16;

  std::size_t inputs() const { return hidden.size() / units - 1; }

  /// Adds to each score that of its row. `rows` holds `inputs()` numbers for each.
  void add_scores(std::span<const float> rows, std::span<float> scores) const;

  /// Each input's weights on the units, and then the units' biases.
  std::vector<float> hidden;
  std::vector<float> output;
};

/// Rows that compete: the softmax of their scores should be as their targets' shares.
struct Contest {
  std::vector<float> rows;
  /// What each score starts from.
  std::vector<float> offsets;
  /// Not negative, and not all 0.
  std::vector<float> targets;
  /// How often to draw this contest, relative to the others.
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

/// By AdamW, one contest a step.
Network fit_network(std::vector<Contest> contests, const NetworkTraining& training);

/// Turns scores into shares that add up to 1.
void softmax(std::span<float> scores);

}  // namespace zubda
