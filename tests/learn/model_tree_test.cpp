#include "learn/model_tree.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/random.hpp"
#include "learn/feature_selection.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

using testing::ElementsAre;

/// The values expected of it are Weka 3.6.14's.
Dataset fixture() {
  Dataset data{Columns(3), {}};
  for (int i = 0; i < 40; ++i) {
    const int b = 7 * i % 11;
    const int c = 5 * i % 13;
    data.attributes[0].push_back(i);
    data.attributes[1].push_back(b);
    data.attributes[2].push_back(c);
    data.target.push_back(i < 20 ? 2 * b : 50 + c);
  }
  return data;
}

double predict(const ModelTree& tree, double a, double b, double c) {
  return tree.predict({{a}, {b}, {c}}, 0);
}

/// The intercept and the three weights of the leaf for this value of a.
std::vector<double> leaf_at(const ModelTree& tree, double a) {
  const double base = predict(tree, a, 0, 0);
  const double slope = predict(tree, a + 1, 0, 0) - base;
  return {base - slope * a, slope, predict(tree, a, 1, 0) - base, predict(tree, a, 0, 1) - base};
}

auto are_near(const std::vector<double>& values) {
  return testing::Pointwise(testing::DoubleNear(1e-4), values);
}

TEST(ModelTree, FindsTheFixturesSplitAndPlanes) {
  const ModelTree tree = ModelTree::fit(fixture(), {.smooth = false});
  EXPECT_EQ(tree.leaves(), 2U);
  EXPECT_THAT(leaf_at(tree, 18.5), are_near({0, 0, 2, 0}));
  EXPECT_THAT(leaf_at(tree, 19.501), are_near({50, 0, 0, 1}));
}

TEST(ModelTree, SmoothsAsWekaDoes) {
  const ModelTree tree = ModelTree::fit(fixture());
  EXPECT_THAT(leaf_at(tree, 0), are_near({-2.5247, 0.7303, 1.6066, 0}));
  EXPECT_THAT(leaf_at(tree, 30), are_near({26.0467, 0.7303, 0.4637, 0.5714}));
}

TEST(ModelTree, KeepsItsBranchesUnlessPruned) {
  EXPECT_GT(ModelTree::fit(fixture(), {.prune = false}).leaves(), 2U);
  EXPECT_EQ(ModelTree::fit(fixture(), {.fewest_to_split = 41}).leaves(), 1U);
}

TEST(ModelTree, UsesOnlyItsSubspace) {
  const ModelTree tree = ModelTree::fit(fixture(), {.subspace = {0, 2}});
  EXPECT_EQ(predict(tree, 3, 0, 1), predict(tree, 3, 10, 1));
  EXPECT_GT(predict(tree, 30, 0, 1), predict(tree, 3, 0, 1) + 30);
}

TEST(ModelTree, PredictsTheMeanWhenNothingVaries) {
  EXPECT_EQ(ModelTree::fit({{{1, 1, 1, 1, 1}}, {0, 1, 2, 3, 4}}).predict({{7}}, 0), 2);
  EXPECT_EQ(ModelTree::fit({{{1, 2, 3, 4, 5}}, {3, 3, 3, 3, 3}}).predict({{7}}, 0), 3);
}

TEST(ModelTree, RefusesADamagedFile) {
  JsonParser parser;
  for (const char* json : {"[]", "[[0, 1, 0]]", "[[0, 1, 2], [0, []]]", "[[0, [1, 2]]]",
                           "[[0, [0]]]", "[[1e300, []]]", "[[0]]"}) {
    EXPECT_THROW(ModelTree::read(parser.parse(json), 1), Error) << json;
  }
}

RC_GTEST_PROP(ModelTree, RecoversAPlaneAndSurvivesItsFile, (std::uint64_t seed)) {
  Random random(seed);
  Dataset data{Columns(2), {}};
  for (int row = 0; row < 200; ++row) {
    for (auto& column : data.attributes) column.push_back(random.normal());
    data.target.push_back(1 + 3 * data.attributes[0].back() - 2 * data.attributes[1].back());
  }
  std::string json;
  JsonWriter writer(json);
  ModelTree::fit(data).write(writer);
  JsonParser parser;
  RC_ASSERT(std::abs(ModelTree::read(parser.parse(json), 2).predict({{5}, {-4}}, 0) - 24) < 1e-4);
}

TEST(FeatureSelection, PicksWhatWekaPicks) {
  Dataset data = fixture();
  const AttributeSubset subset = select_attributes(data);
  EXPECT_THAT(subset.attributes, ElementsAre(0, 1));
  EXPECT_NEAR(subset.merit, 0.851, 5e-4);
  for (double& b : data.attributes[1]) b *= 1000;
  EXPECT_NEAR(select_attributes(data).merit, 0.842, 5e-4);
}

TEST(FeatureSelection, LeavesOutCopiesAndConstants) {
  Dataset data = fixture();
  data.attributes = {std::vector<double>(40, 1), data.attributes[0], data.attributes[0]};
  EXPECT_THAT(select_attributes(data).attributes, ElementsAre(1));
}

}  // namespace
}  // namespace zubda
