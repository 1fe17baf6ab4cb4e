#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace zubda {

/// The defaults are those of Litvak, Last and Friedman (2010), section 3.3.
struct GeneticOptions {
  std::size_t population = 500;
  std::size_t most_generations = 30;
  /// The search ends after this many generations in a row that find nothing better.
  std::size_t patience = 1;
  /// The chance that a child's weight is altered.
  double mutation = 0.03;
  std::uint64_t seed = 1;
};

/// Weights of a linear combination, whose absolute values sum to 1.
using Individual = std::vector<double>;

/// The fitness of each of a generation's individuals; higher is better.
using Fitness = std::function<std::vector<double>(std::span<const Individual>)>;

struct Evolved {
  Individual weights;
  double fitness = 0;
  /// The first, random one included.
  std::size_t generations = 0;
};

/// The fittest weights that a genetic algorithm finds. Calls `fitness` once a generation.
Evolved evolve(std::size_t weights, const Fitness& fitness, const GeneticOptions& options = {});

}  // namespace zubda
