#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace zubda {

/// A perceptron with one hidden layer of rectified units, that gives each row of numbers a score.
struct Network {
  static constexpr std::size_t units = 16;

  std::size_t inputs() const { return hidden.size() / units - 1; }

  /// Adds to each score that of its row. `rows` holds `inputs()` numbers for each. `activations`,
  /// unless empty, receives `units` numbers for each.
  void add_scores(std::span<const float> rows, std::span<float> scores,
                  std::span<float> activations = {}) const;

  /// Each input's weights on the units, and then the units' biases.
  std::vector<float> hidden;
  std::vector<float> output;
};

/// Turns scores into shares that add up to 1.
void softmax(std::span<float> scores);

}  // namespace zubda
