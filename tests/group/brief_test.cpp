#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/summaries.hpp"

namespace zubda::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Enough ordinary sentences to make a document long.
std::string body(
    std::string_view heading,
    std::string_view pattern = "The crew walked line {} and counted {} sleepers along the way.") {
  std::string text = fmt::format("## {}\n\n", heading);
  for (int i = 0; i < 70; ++i)
    text +=
        fmt::format(fmt::runtime(pattern), fmt::format("{}{}", heading[0], i), 3 * i + 2) + "\n\n";
  return text;
}

std::string report(std::string_view front, std::string_view middle, std::string_view back) {
  return fmt::format("# Track survey\n\n{}\n\n{}{}\n\n{}{}{}", front, body("North"), middle,
                     body("South"), body("West"), back);
}

/// All that a brief would ever choose.
std::string eligible(std::string_view text, GroupBy by = GroupBy::automatic) {
  return summarize(text, {.budget = {.ratio = 1}, .method = "lead", .by = by}).text;
}

TEST(Brief, LeavesOutNoticesFormsPointersAndScraps) {
  const Texts boilerplate = {
      "The undersigned hereby declares that this survey is complete.",
      "Tick here if the survey replaces an earlier one ☐ and post it to the office.",
      "See the appendix for the full count of sleepers by line.",
      "The following table lists each line with its count.",
      "[4] An older count of the sleepers on the northern lines of the county.",
      "Head Of Track Renewal And Works, Northern Region.",
      "Total 4,120 3,980 12.5 (310) 77 2021 2022."};
  for (const std::string& sentence : boilerplate) {
    const std::string text = report("", sentence, "");
    EXPECT_THAT(eligible(text), Not(HasSubstr(sentence)));
    EXPECT_THAT(eligible(text, GroupBy::none), HasSubstr(sentence));
  }
  for (const char* prose : {"We see no reason to close any of the lines this winter.",
                            "Crews were told to refer every crack to the engineer."}) {
    EXPECT_THAT(eligible(report("", prose, "")), HasSubstr(prose));
  }
}

TEST(Brief, LeavesOutFrontAndBackMatterButNotAChapterOfThatName) {
  const std::string section =
      "## References\n\nAn older survey of the same lines was printed by the county.\n\n";
  EXPECT_THAT(eligible(report("", "", section)), Not(HasSubstr("older survey")));
  EXPECT_THAT(eligible(report("", section, "")), HasSubstr("older survey"));
  EXPECT_THAT(eligible(report(
                  "## Disclaimer\n\nNobody should rely on these counts for any purpose.", "", "")),
              Not(HasSubstr("Nobody")));
}

TEST(Brief, KeepsTheClausesOfAContract) {
  const auto clauses = [](std::string_view heading) {
    return body(heading, "The tenant hereby agrees to keep room {} below {} degrees at night.");
  };
  EXPECT_THAT(eligible(clauses("Heating") + clauses("Cooling") + clauses("Airing")),
              HasSubstr("hereby"));
}

TEST(Brief, ADocumentsOwnSummaryCountsForMore) {
  const auto score_under = [](std::string_view heading) {
    const std::string finding =
        "Most of the sleepers along every line need to be replaced before the winter comes.";
    const Summary summary =
        summarize(report("", fmt::format("## {}\n\n{}", heading, finding), ""), {.all = true});
    return std::ranges::find(summary.sentences, finding, &SummarySentence::text)->score;
  };
  EXPECT_GT(score_under("Third quarter summary"), score_under("Summary of rolling stock policies"));
}

TEST(Brief, ACountOfSentencesIsStillMet) {
  const std::string text = report("", "See the appendix for the full count.", "");
  EXPECT_EQ(summarize(text, {.budget = {.sentences = 211}}).sentences.size(), 211);
}

}  // namespace
}  // namespace zubda::test
