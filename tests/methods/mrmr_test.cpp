#include <gmock/gmock.h>

#include <cmath>

#include "features/clusters.hpp"
#include "methods/mrmr/scorer.hpp"
#include "methods/mrmr/term_weights.hpp"
#include "support/summaries.hpp"

namespace zubda::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

TermMatrix matrix_of(const std::vector<std::vector<float>>& rows) {
  TermMatrix matrix(rows.front().size());
  for (const std::vector<float>& row : rows) {
    std::vector<TermMatrix::Cell> cells;
    for (std::uint32_t term = 0; term < row.size(); ++term) {
      if (row[term] > 0) cells.push_back({term, row[term]});
    }
    matrix.add_row(cells);
  }
  return matrix;
}

TEST(Mrmr, WorkedExampleOfSection3) {
  const TermMatrix counts = matrix_of({{0, 0}, {1, 1}, {0, 1}, {1, 0}, {0, 0}});
  const std::vector<std::uint32_t> classes = {0, 1, 0, 1, 0};
  EXPECT_THAT(mrmr_weights(counts, classes, {}),
              ElementsAre(DoubleNear(0.971, 5e-4), DoubleNear(0, 1e-9)));
}

// Term 0 has class means 2 and 0.5, so between = 2.25, within = 2.5 / 2 and F = 1.8. Term 1 has
// means 0.5 and 3: F = 6.25 / 1.25 = 5. Their correlation is -3.75 / sqrt(4.75 * 8.75).
TEST(Mrmr, FTestAndCorrelation) {
  const TermMatrix counts = matrix_of({{1, 0}, {3, 1}, {0, 4}, {1, 2}});
  const std::vector<std::uint32_t> classes = {0, 0, 1, 1};
  const double correlation = 3.75 / std::sqrt(4.75 * 8.75);
  EXPECT_THAT(mrmr_weights(counts, classes, {.f_test = true}),
              ElementsAre(DoubleNear(1.8 - correlation, 1e-9), DoubleNear(5, 1e-9)));
  EXPECT_THAT(mrmr_weights(counts, classes, {.f_test = true, .quotient = true}),
              ElementsAre(DoubleNear(1.8 / correlation, 1e-3), DoubleNear(5, 1e-9)));
  EXPECT_THAT(mrmr_weights(counts, classes, {.f_test = true}, 1),
              ElementsAre(0, DoubleNear(5, 1e-9)));
}

// Each term tells one class of three from the rest: H(1/3) = 0.9183 bits. They share
// 2 H(1/3) - log2(3) = 0.2516 bits.
TEST(Mrmr, MutualInformationDifferenceAndQuotient) {
  const TermMatrix counts = matrix_of({{1, 0}, {0, 1}, {0, 0}});
  const std::vector<std::uint32_t> classes = {0, 1, 2};
  EXPECT_NEAR(mrmr_weights(counts, classes, {})[1], 0.9183 - 0.2516, 1e-3);
  EXPECT_NEAR(mrmr_weights(counts, classes, {.quotient = true})[1], 0.9183 / 0.2516, 5e-3);
}

// The weights' length is 13, so sentence 0 has the cosine 7 / (13 sqrt 2) = 0.38075, and its terms
// keep 0.61925 of their weights: 1.8578 and 2.4770. The length is then 12.393, so sentence 1 has
// 14.477 / (12.393 sqrt 2) = 0.82601, and its terms keep 0.17399.
TEST(Mrmr, SlowDecreaseGoesByTheCosineAndRapidToZero) {
  const TermMatrix counts = matrix_of({{1, 1, 0}, {0, 1, 1}});
  MrmrScorer slow(counts, {3, 4, 12}, false);
  slow.decrease(0, false);
  EXPECT_NEAR(slow.score(1), 2.4770 + 12, 1e-3);
  slow.decrease(1, false);
  EXPECT_NEAR(slow.score(0), 1.8578 + 0.17399 * 2.4770, 1e-3);
  MrmrScorer rapid(counts, {3, 4, 12}, false);
  rapid.decrease(0, true);
  EXPECT_EQ(rapid.score(1), 12);
}

// Cosines: rows 0 and 1 have 0.82, rows 1 and 2 have 0.56, rows 0 and 2 none, rows 2 and 3 have
// 0.24.
TEST(Clusters, CompleteLinkageGoesByTheFarthestPair) {
  const TermMatrix rows =
      matrix_of({{1, 1, 0, 0, 0}, {1, 1, 1, 0, 0}, {0, 0, 4, 1, 0}, {0, 0, 0, 1, 0}});
  EXPECT_THAT(cluster_rows(rows, 2, Linkage::complete), ElementsAre(0, 0, 1, 1));
  EXPECT_THAT(cluster_rows(rows, 2, Linkage::average), ElementsAre(0, 0, 0, 1));
  EXPECT_THAT(cluster_rows(rows, 9, Linkage::complete), ElementsAre(0, 1, 2, 3));
}

TEST(Clusters, PastTheExactSizeRowsJoinTheirLikes) {
  std::vector<std::vector<float>> rows;
  std::vector<std::uint32_t> expected;
  for (std::uint32_t i = 0; i < 2100; ++i) {
    rows.push_back(i % 2 == 0 ? std::vector<float>{1, 0} : std::vector<float>{0, 1});
    expected.push_back(i % 2);
  }
  EXPECT_EQ(cluster_rows(matrix_of(rows), 2, Linkage::complete), expected);
}

Summary run(decltype(Options::settings) settings, std::size_t sentences) {
  static const std::vector<Document> documents = {
      {"Floods wrecked bridges, roads, farms. Floods wrecked bridges, roads, schools, clinics, "
       "shops, mills."},
      {"Prices rose. Wages fell."}};
  settings.emplace("clustering", "documents");
  return summarize(documents, {.budget = {.sentences = sentences},
                               .method = "mrmr",
                               .settings = std::move(settings),
                               .language = "en",
                               .by = GroupBy::none});
}

TEST(Mrmr, RapidDecreaseMovesOnToOtherTerms) {
  const Summary sequential = run({{"scheme", "fcd"}}, 2);
  EXPECT_EQ(sequential.sentences.back().document, 0);
  const Summary rapid = run({{"scheme", "fcd"}, {"extraction", "rapid"}}, 2);
  EXPECT_EQ(rapid.sentences.front().document + rapid.sentences.back().document, 1);
}

TEST(Mrmr, TheSumFavoursLongSentencesAndTheCosineDoesNot) {
  EXPECT_THAT(run({{"scheme", "fcd"}}, 1).text, testing::EndsWith("mills."));
  EXPECT_THAT(run({{"scheme", "fcd"}, {"score", "cosine"}}, 1).text, testing::EndsWith("farms."));
}

TEST(Mrmr, EveryConfigurationFillsTheBudget) {
  for (const char* scheme : {"mid", "MIQ", "fcd", "fcq"}) {
    for (const char* score : {"sum", "cosine"}) {
      for (const char* extraction : {"sequential", "slow", "rapid"}) {
        const Summary summary = run(
            {{"scheme", scheme}, {"score", score}, {"extraction", extraction}, {"top", "2"}}, 4);
        EXPECT_THAT(summary.sentences, testing::SizeIs(4));
      }
    }
  }
}

TEST(Lead, TakesEachDocumentsFirstSentencesFirst) {
  const std::vector<Document> documents = {{"One comes. Two follows. Three ends."},
                                           {"Alpha opens. Beta shuts."}};
  EXPECT_EQ(summarize(documents, {.budget = {.sentences = 3}, .method = "lead"}).text,
            "One comes. Two follows. Alpha opens.");
}

}  // namespace
}  // namespace zubda::test
