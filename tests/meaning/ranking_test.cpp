#include <gmock/gmock.h>
#include <tbb/task_arena.h>

#include <cmath>
#include <cstdlib>
#include <string>
#include <vector>

#include "support/program.hpp"
#include "zubda/summarize.hpp"

// The tiny model's weights are random, so these test all but how good the ranking is.

namespace zubda {
namespace {

using testing::Contains;
using testing::HasSubstr;

std::vector<double> scores_by_meaning(std::string_view text, const std::string& query) {
  static const test::Sandbox cache;
  setenv("XDG_CACHE_HOME", cache.path("").c_str(), 1);
  const Options options{.query = query,
                        .all = true,
                        .meaning = true,
                        .meaning_model = test::source_path("tests/meaning/models/unigram")};
  std::vector<double> scores;
  for (const auto& sentence : summarize(text, options).sentences) scores.push_back(sentence.score);
  return scores;
}

TEST(RankByMeaning, DependsNeitherOnThreadsNorOnEarlierQuestions) {
  const std::string text =
      test::source_file("examples/english.txt") + test::source_file("examples/malay.txt");
  const auto ask = [&] { return scores_by_meaning(text, "Who grows oysters?"); };
  const std::vector<double> alone = tbb::task_arena(1).execute(ask);
  EXPECT_NE(scores_by_meaning(text, "When is the harvest?"), alone);
  EXPECT_EQ(ask(), alone);
}

TEST(RankByMeaning, ScoresAwkwardTextsAndQuestions) {
  const std::vector<std::string> awkward{
      "Yes", "?", "☃ 𓀀", "\u2581 a", std::string(3000, 'e'), "# Only a heading", "One. One. One."};
  for (const std::string& text : awkward) {
    for (const std::string& query : awkward) {
      const std::vector<double> scores = scores_by_meaning(text, query);
      EXPECT_FALSE(scores.empty());
      EXPECT_THAT(scores, testing::Each(testing::Truly([](double s) { return std::isfinite(s); })));
    }
  }
}

TEST(RankByMeaning, IsSuggestedWhenTheWordsAreMissing) {
  const std::string text = test::source_file("examples/english.txt");
  for (const char* query : {"Wer züchtet Austern?", "Do oysters like jazz, opera or ballet?"}) {
    EXPECT_THAT(summarize(text, {.query = query}).warnings, Contains(HasSubstr("--meaning")));
  }
}

}  // namespace
}  // namespace zubda
