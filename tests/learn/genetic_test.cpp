#include "learn/genetic.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>

namespace zubda::test {
namespace {

Fitness nearness_to(const Individual& target) {
  return [target](std::span<const Individual> population) {
    std::vector<double> fitness;
    for (const Individual& weights : population) {
      double distance = 0;
      for (std::size_t i = 0; i < target.size(); ++i) distance += std::abs(weights[i] - target[i]);
      fitness.push_back(-distance);
    }
    return fitness;
  };
}

TEST(Genetic, FindsWeightsOfEitherSign) {
  const Individual target = {0.4, -0.3, 0.2, -0.1};
  EXPECT_THAT(evolve(4, nearness_to(target)).weights,
              testing::Pointwise(testing::DoubleNear(0.01), target));
}

TEST(Genetic, StopsWhenItsPatienceOrItsGenerationsRunOut) {
  const Fitness flat = [](std::span<const Individual> all) { return std::vector(all.size(), 1.0); };
  EXPECT_EQ(evolve(3, flat).generations, 2);
  EXPECT_EQ(evolve(3, flat, {.patience = 4}).generations, 5);
  EXPECT_EQ(evolve(3, flat, {.most_generations = 3, .patience = 4}).generations, 3);
}

TEST(Genetic, KeepsItsBestAndItsScaleAndFollowsItsSeed) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    const GeneticOptions options{.population = *rc::gen::inRange<std::size_t>(1, 20),
                                 .most_generations = 6,
                                 .patience = 6,
                                 .mutation = 0.5,
                                 .seed = seed};
    const Fitness nearness = nearness_to({0.5, -0.25, 0.25});
    std::vector<double> bests;
    const Fitness watched = [&](std::span<const Individual> population) {
      RC_ASSERT(population.size() == options.population);
      for (const Individual& each : population) {
        RC_ASSERT(std::abs(std::abs(each[0]) + std::abs(each[1]) + std::abs(each[2]) - 1) < 1e-9);
      }
      bests.push_back(std::ranges::max(nearness(population)));
      return nearness(population);
    };
    const Evolved result = evolve(3, watched, options);
    RC_ASSERT(std::ranges::is_sorted(bests));
    RC_ASSERT(result.fitness == bests.back());
    RC_ASSERT(result.weights == evolve(3, nearness, options).weights);
  }));
}

}  // namespace
}  // namespace zubda::test
