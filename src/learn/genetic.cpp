#include "learn/genetic.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/random.hpp"

namespace zubda {
namespace {

/// The best fifth become parents.
constexpr std::size_t individuals_per_parent = 5;
constexpr double crossover_chance = 0.8;
constexpr double largest_mutation = 0.3;

/// The paper divides by the plain sum, which inflates the weights when it is near 0 and reverses
/// their ranking when it is negative.
Individual normalized(Individual weights) {
  double total = 0;
  for (const double weight : weights) total += std::abs(weight);
  for (double& weight : weights) weight = total > 0 ? weight / total : 0;
  return weights;
}

Individual random_individual(std::size_t size, Random& random) {
  Individual weights(size);
  for (double& weight : weights) weight = random.normal();
  return normalized(std::move(weights));
}

std::vector<Individual> fittest(std::span<const Individual> population,
                                std::span<const double> fitness) {
  std::vector<std::size_t> order(population.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-fitness[i], i); });
  std::vector<Individual> parents(std::max<std::size_t>(1, order.size() / individuals_per_parent));
  for (std::size_t i = 0; i < parents.size(); ++i) parents[i] = population[order[i]];
  return parents;
}

Individual child_of(std::span<const Individual> parents, double mutation, Random& random) {
  Individual child = parents[random.below(parents.size())];
  const Individual& other = parents[random.below(parents.size())];
  const bool crosses = random.uniform() < crossover_chance;
  for (std::size_t i = 0; i < child.size(); ++i) {
    if (crosses) child[i] = (child[i] + other[i]) / 2;
    if (random.uniform() < mutation) child[i] *= 1 + largest_mutation * (2 * random.uniform() - 1);
  }
  return normalized(std::move(child));
}

}  // namespace

Evolved evolve(std::size_t weights, const Fitness& fitness, const GeneticOptions& options) {
  Random random(options.seed);
  std::vector<Individual> population(options.population);
  for (Individual& individual : population) individual = random_individual(weights, random);
  Evolved best;
  for (std::size_t stale = 0;;) {
    const std::vector<double> scores = fitness(population);
    const std::vector<Individual> parents = fittest(population, scores);
    const double top = std::ranges::max(scores);
    stale = best.generations > 0 && top <= best.fitness ? stale + 1 : 0;
    // The elite comes first in its generation, and so stays ahead of its equals.
    best = {parents.front(), top, best.generations + 1};
    if (stale >= options.patience || best.generations >= options.most_generations) return best;
    population.front() = best.weights;
    for (Individual& child : std::span(population).subspan(1)) {
      child = child_of(parents, options.mutation, random);
    }
  }
}

}  // namespace zubda
