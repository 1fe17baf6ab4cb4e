#include <gmock/gmock.h>

#include "learn/network_training.hpp"

namespace zubda {
namespace {

using testing::FloatNear;
using testing::Pointwise;

/// Unit 0 is max(0, a - b) and the last is max(0, 2a - 3).
Network two_units(std::size_t units) {
  Network network(2, units);
  network.row(0).front() = 1;
  network.row(1).front() = -1;
  network.row(0).back() = 2;
  network.row(network.bias_row()).back() = -3;
  network.row(network.output_row()).front() = 10;
  network.row(network.output_row()).back() = 1;
  return network;
}

TEST(Network, ScoresByRectifiedSums) {
  for (const std::size_t units : {16, 48}) {
    std::vector<float> scores = {0, 0, 0, 0, 100};
    two_units(units).add_scores(std::vector<float>{3, 1, 1, 3, 2, 2, 0, -1, 1, 0}, scores);
    EXPECT_THAT(scores, testing::ElementsAre(23, 0, 1, 10, 110));
  }
}

TEST(Network, ScoresAlikeWithItsFirstInputsFixed) {
  Network network = two_units(16);
  network.fix_first_inputs(std::vector<float>{3});
  std::vector<float> scores(2);
  network.add_scores(std::vector<float>{1, 5}, scores);
  EXPECT_THAT(scores, testing::ElementsAre(23, 3));
}

std::vector<float> shares_by(const Scorer& scorer, const RowGroup& group) {
  Network network = scorer.base;
  for (const auto [expert, share] : group.experts)
    add_scaled(network.weights, scorer.experts[expert].weights, share);
  network.fix_first_inputs(group.context);
  std::vector<float> shares = group.offsets;
  network.add_scores(group.rows, shares);
  SparseWeights(scorer.sparse, 1, 0).add_scores(group.sparse, shares);
  softmax(shares);
  return shares;
}

void expect_to_learn(const std::vector<RowGroup>& groups, const Scorer& start) {
  const Scorer scorer = fit_scorer(
      groups, start, {.steps = 2000, .decay = 0, .expert_decay = 0, .sparse_penalty = 0});
  for (const RowGroup& group : groups)
    EXPECT_THAT(shares_by(scorer, group), Pointwise(FloatNear(0.02), group.targets));
}

TEST(Scorer, LearnsSharesThatNoLineCanGive) {
  expect_to_learn({{.rows = {0, 0, 0, 1, 1, 0, 1, 1},
                    .offsets = {0, 0, 0, 0},
                    .targets = {0.1, 0.4, 0.4, 0.1}}},
                  {.base = Network(2, 32)});
}

TEST(Scorer, LearnsFromTheContext) {
  expect_to_learn({{.context = {5}, .rows = {0, 1}, .offsets = {0, 0}, .targets = {0.2, 0.8}},
                   {.context = {7}, .rows = {0, 1}, .offsets = {0, 0}, .targets = {0.9, 0.1}}},
                  {.base = Network(2, 16)});
}

TEST(Scorer, LearnsOppositesWithAnExpertForEach) {
  const Network zeros(1, 16);
  expect_to_learn({{.rows = {0, 1}, .offsets = {0, 0}, .targets = {0.2, 0.8}, .experts = {{0, 1}}},
                   {.rows = {0, 1}, .offsets = {0, 0}, .targets = {0.9, 0.1}, .experts = {{1, 1}}}},
                  {.base = zeros, .experts = {zeros, zeros}});
}

TEST(Scorer, TellsEqualRowsApartByTheirSparseFeatures) {
  expect_to_learn({{.rows = {1, 1, 1},
                    .offsets = {0, 0, 0},
                    .targets = {0.1, 0.3, 0.6},
                    .sparse = {.rows = {{0, 1}, {1, 1}, {3, 0.5}}, .features = {0, 0, 1}}}},
                  {.base = Network(1, 16), .sparse = {0, 0}});
}

TEST(SparseWeights, SettleWhereThePenaltyBalancesTheSlope) {
  // (w - 3)² / 2 + 0.5 (w - 1)² / 2 is least at w = 7/3.
  SparseWeights weights(std::vector<float>{1, 5}, 1, 0.5);
  const SparseRows row{.rows = {{1, 1}}, .features = {0}};
  for (int step = 0; step < 20'000; ++step) {
    std::vector<float> error = {-3};
    weights.add_scores(row, error);
    weights.step(row, error);
  }
  EXPECT_THAT(weights.weights(), Pointwise(FloatNear(0.02), {7.0F / 3, 5.0F}));
}

}  // namespace
}  // namespace zubda
