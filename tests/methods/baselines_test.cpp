#include <rapidcheck.h>

#include <numeric>

#include "features/graph.hpp"
#include "flood.hpp"
#include "support/summaries.hpp"

// The expected scores come from the papers' formulas in NumPy, with PageRank as a linear system.

namespace zubda::test {
namespace {

using testing::ElementsAre;

std::vector<double> scores(std::string method, decltype(Options::settings) settings = {}) {
  return scores_of(summarize(flood(), listing(std::move(method), std::move(settings))));
}

Graph graph_of(const std::vector<std::vector<Graph::Cell>>& rows) {
  Graph graph(rows.size());
  for (const std::vector<Graph::Cell>& row : rows) graph.add_row(row);
  return graph;
}

// With d = 0.5, the equations w = 0.5 + 0.5 * inflow give 0.5, 0.5 + 0.125 * 0.5 and
// 0.5 + 0.375 * 0.5 + 0.5 * 0.5625, which sum to 2.03125.
TEST(PageRank, FollowsWeightedLinksAsTheyPoint) {
  const Graph graph = graph_of({{{1, 1}, {2, 3}}, {{2, 1}}, {}});
  const double scale = 3 / 2.03125;
  EXPECT_THAT(pagerank(graph, Links::directed, 0.5),
              are_near({0.5 * scale, 0.5625 * scale, 0.96875 * scale}));
}

TEST(PageRank, UndirectedLinksAreLinksBothWays) {
  EXPECT_TRUE(rc::check([] {
    const auto nodes = *rc::gen::inRange<std::uint32_t>(1, 12);
    std::vector<std::vector<Graph::Cell>> one_way(nodes);
    std::vector<std::vector<Graph::Cell>> both_ways(nodes);
    for (std::uint32_t later = 0; later < nodes; ++later) {
      for (std::uint32_t earlier = 0; earlier < later; ++earlier) {
        const auto weight = static_cast<float>(*rc::gen::inRange(-3, 4));
        if (weight <= 0) continue;
        one_way[later].push_back({earlier, weight});
        both_ways[later].push_back({earlier, weight});
        both_ways[earlier].push_back({later, weight});
      }
    }
    const std::vector<double> ranks = pagerank(graph_of(one_way), Links::undirected);
    RC_ASSERT(testing::Value(ranks, are_near(pagerank(graph_of(both_ways), Links::directed))));
    RC_ASSERT(std::abs(std::accumulate(ranks.begin(), ranks.end(), 0.0) - nodes) < 1e-6);
  }));
}

TEST(SimilarityGraph, IsCompleteUpToTheExactSizeAndSparsePastIt) {
  constexpr std::size_t rows = 100;
  TermMatrix matrix(1);
  for (std::size_t row = 0; row < rows; ++row) matrix.add_row({{{0, 1}}});
  const auto linked = [](std::uint32_t, std::uint32_t, float) { return true; };
  EXPECT_EQ(similarity_graph(matrix, linked, rows).cells().size(), rows * (rows - 1) / 2);
  const Graph bounded = similarity_graph(matrix, linked, rows - 1);
  EXPECT_EQ(bounded.rows(), rows);
  EXPECT_LE(bounded.cells().size(), rows * 12);
}

TEST(LexRank, ContinuousAndThresholded) {
  EXPECT_THAT(scores("lexrank", {{"cutoff", "0"}}),
              are_near({1.2432, 0.7718, 1.124, 0.1807, 1.6803}));
  EXPECT_THAT(scores("lexrank", {{"cutoff", "0"}, {"threshold", "0.05"}, {"links", "unweighted"}}),
              are_near({0.8358, 0.8358, 0.8358, 0.1807, 2.312}));
}

TEST(LexRank, ShortSentencesComeLast) {
  const std::vector<double> found = scores("lexrank");
  EXPECT_LT(std::max(found[0], found[3]), std::min({found[1], found[2], found[4]}));
  EXPECT_GT(found[0], found[3]);
}

TEST(TextRank, UndirectedAndBackward) {
  EXPECT_THAT(scores("textrank"), are_near({1.1929, 0.813, 1.209, 0.1807, 1.6044}));
  EXPECT_THAT(scores("textrank", {{"links", "backward"}}),
              are_near({2.0544, 0.9338, 0.8088, 0.6015, 0.6015}));
}

TEST(HybridTfIdf, Equations5To9) {
  EXPECT_THAT(scores("tfidf", {{"least_length", "6"}}),
              are_near({0.0556, 0.0824, 0.0645, 0.0322, 0.0666}));
}

TEST(Mead, SumsItsThreeFeatures) {
  EXPECT_THAT(scores("mead", {{"cutoff", "0"}}), are_near({2.4706, 1.9478, 2, 0.6728, 1.5517}));
  EXPECT_THAT(scores("mead", {{"cutoff", "0"}, {"centroid", "0"}, {"first", "0"}}),
              are_near({1, 0.8, 0.6, 0.4, 0.2}));
  EXPECT_THAT(feature_of(summarize(flood(), listing("mead")), "first"),
              are_near({1, 0.4, 0.4, 0, 0.6}));
}

TEST(SumBasic, Equation11) {
  EXPECT_THAT(scores("sumbasic", {{"cutoff", "0"}}),
              are_near({0.0667, 0.0586, 0.0455, 0.0278, 0.0625}));
}

// Of 15 words, tea is 4 and rice 3. The last sentence is the best of all, at 3/15, and the first is
// the best with tea, at 2.5/15. Once it is taken, tea is worth 1.07/15, and rice leads.
TEST(SumBasic, TakesTheLikeliestWordAndThenSquaresIt) {
  const auto chosen = [](std::size_t sentences, const char* pick) {
    return texts_of(
        summarize("Tea leaves. Tea grows uphill. Tea needs shade. Tea, rice, salt, oil. Rice "
                  "ripens. The rice.",
                  {.budget = {.sentences = sentences},
                   .method = "sumbasic",
                   .settings = {{"pick", pick}, {"cutoff", "0"}},
                   .language = "en"}));
  };
  EXPECT_THAT(chosen(1, "word"), ElementsAre("Tea leaves."));
  EXPECT_THAT(chosen(2, "word"), ElementsAre("Tea leaves.", "The rice."));
  EXPECT_THAT(chosen(1, "sentence"), ElementsAre("The rice."));
}

}  // namespace
}  // namespace zubda::test
