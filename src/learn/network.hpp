#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace zubda {

/// A perceptron with one hidden layer of rectified units, that gives each row of numbers a score.
struct Network {
  /// The units are a multiple of this.
  static constexpr std::size_t block = 16;

  Network() = default;
  /// With all weights 0.
  Network(std::size_t input_count, std::size_t unit_count)
      : inputs(input_count), units(unit_count), weights((inputs + 2) * units) {}

  /// An input's weights on the units. Two more rows follow the inputs' own.
  std::span<float> row(std::size_t index) { return {&weights[index * units], units}; }
  std::span<const float> row(std::size_t index) const { return {&weights[index * units], units}; }
  std::size_t bias_row() const { return inputs; }
  std::size_t output_row() const { return inputs + 1; }

  /// Makes it a network of the remaining inputs, for rows that would all begin with these values.
  void fix_first_inputs(std::span<const float> values);

  /// Adds to each score that of its row. `rows` holds `inputs` numbers for each. `activations`,
  /// unless empty, receives `units` numbers for each.
  void add_scores(std::span<const float> rows, std::span<float> scores,
                  std::span<float> activations = {}) const;

  std::size_t inputs = 0;
  std::size_t units = 0;
  /// Row after row.
  std::vector<float> weights;
};

/// How much of one of a mixture's experts applies.
struct ExpertShare {
  std::size_t expert;
  float share;
};

/// Adds `factor` times the one to the other.
void add_scaled(std::span<float> sums, std::span<const float> values, float factor);

/// Turns scores into shares that add up to 1.
void softmax(std::span<float> scores);

}  // namespace zubda
