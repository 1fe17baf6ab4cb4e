// A PDF's title, headings, tables and paragraphs.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "read/samples.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Page = std::vector<Printed>;

constexpr int bold = 3;

Document read_report(const std::vector<Page>& pages, const PdfExtras& extras = {}) {
  return read_bytes(make_pdf(pages, extras), "report.pdf");
}

/// Each heading after its level.
Strings levels(const Document& document) {
  Strings headings;
  for (const Block& block : document.blocks) {
    if (block.kind == Block::Kind::heading)
      headings.push_back(fmt::format("{} {}", block.level, slice(document, block.span)));
  }
  return headings;
}

struct Heading {
  std::string text;
  int size = 10;
  int font = bold;
};

/// A page of headings, each above a paragraph.
Page sections(const std::vector<Heading>& headings) {
  Page page;
  for (int top = 200; const auto& [text, size, font] : headings) {
    page.push_back({top, text, size, 72, font});
    page.push_back({top + 18, "The river rose by two metres overnight and closed the only bridge"});
    page.push_back({top + 30, fmt::format("in the valley for {} hours.", text.size())});
    top += 60;
  }
  return page;
}

const Page cover{{200, "Flood report", 24}};

TEST(PdfHeadings, TakeTheirLevelsFromSizeAndWeight) {
  EXPECT_THAT(levels(read_report({cover, sections({{"Causes", 16},
                                                   {"Rain", 12},
                                                   {"In March"},
                                                   {"Dams", 12},
                                                   {"Costs", 16},
                                                   {"Roads"}})})),
              ElementsAre("1 Causes", "2 Rain", "3 In March", "2 Dams", "1 Costs", "2 Roads"));
}

TEST(PdfHeadings, ThatAreSetAlikeTakeTheirLevelsFromTheirNumbers) {
  EXPECT_THAT(levels(read_report({cover, sections({{"1 Causes"},
                                                   {"1.1 Rain"},
                                                   {"1.1.1 March"},
                                                   {"1.2 Dams"},
                                                   {"2 Costs"},
                                                   {"References"}})})),
              ElementsAre("1 1 Causes", "2 1.1 Rain", "3 1.1.1 March", "2 1.2 Dams", "1 2 Costs",
                          "1 References"));
  EXPECT_THAT(
      levels(read_report(
          {cover,
           sections({{"Part I. Water"}, {"Item 1. Rain"}, {"Item 2. Dams"}, {"Part II. Money"}})})),
      ElementsAre("1 Part I. Water", "2 Item 1. Rain", "2 Item 2. Dams", "1 Part II. Money"));
}

TEST(PdfHeadings, TakeTheirLevelsFromBookmarks) {
  // By a direct destination, an action and a name. The last one leads back to the first.
  const PdfExtras bookmarks{
      .catalog = "/Outlines<</First 7 0 R>>/Names<</Dests<</Names[(costs)[6 0 R/Fit]]>>>>",
      .objects = {"<</Title(Causes)/Dest[6 0 R/Fit]/First 8 0 R/Next 9 0 R>>",
                  "<</Title(RAIN)/A<</S/GoTo/D[6 0 R/Fit]>>>>",
                  "<</Title(Costs)/Dest(costs)/Next 7 0 R>>"}};
  EXPECT_THAT(levels(read_report({cover, sections({{"Causes"}, {"Rain"}, {"Costs"}})}, bookmarks)),
              ElementsAre("1 Causes", "2 Rain", "1 Costs"));
}

TEST(PdfHeadings, TakeInTheLabelAboveThem) {
  Page chapter = sections({{"Causes", 20}, {"Rain"}});
  chapter.insert(chapter.begin(), {150, "Chapter 1", 16, 72, bold});
  EXPECT_THAT(levels(read_report({cover, chapter})), ElementsAre("1 Chapter 1 Causes", "2 Rain"));
}

TEST(PdfHeadings, AreNeitherBoldSentencesNorEntriesOfContents) {
  const Page contents{{200, "Contents", 14},
                      {230, "Causes ........................................ 3", 10, 72, bold},
                      {245, "Costs .......................................... 3", 10, 72, bold},
                      {260, "Plans .......................................... 3", 10, 72, bold}};
  const Document report = read_report(
      {cover, contents, sections({{"Causes"}, {"Costs"}, {"Do not cross."}, {"Plans"}})});
  EXPECT_THAT(levels(report), ElementsAre("1 Causes", "1 Costs", "1 Plans"));
  EXPECT_THAT(report.text, testing::Not(HasSubstr("| 3")));
}

TEST(PdfTitle, IsNotTheLetterheadOfACover) {
  const Page form{{100, "STATE WATER COMMISSION", 18},
                  {160, "Filed under section 4 of the Rivers Act."},
                  {220, "Valley Water Board", 16}};
  EXPECT_EQ(read_report({form, sections({{"Valley Water Board"}, {"Costs"}})}).title,
            "Valley Water Board");
  const PdfExtras stated{.trailer = "/Info<</Title(Valley Water Board)>>"};
  EXPECT_EQ(read_report({form, sections({{"Costs"}})}, stated).title, "Valley Water Board");
  EXPECT_EQ(
      read_report({cover, sections({{"Costs"}})}, {.trailer = "/Info<</Title(a.doc)>>"}).title,
      "Flood report");
}

TEST(PdfTables, KeepEachLabelWithItsFiguresUnderTheirNames) {
  EXPECT_THAT(
      outline(read_report({{{200, "The board spent more on walls than it did in the year before."},
                            {230, "Year ended", 10, 335, bold},
                            {242, "2023", 10, 310, bold},
                            {242, "2022", 10, 390, bold},
                            {256, "Walls"},
                            {256, "$", 10, 290},
                            {256, "1,200", 10, 315},
                            {256, "$", 10, 370},
                            {256, "900", 10, 403},
                            {270, "Pumps, pipes and the hire of"},
                            {282, "other machines"},
                            {282, "(63)", 10, 322},
                            {282, "45", 10, 409},
                            {296, "Sandbags"},
                            {296, "7", 10, 414},
                            {330, "It expects to spend as much again."}}})),
      ElementsAre(HasSubstr("The board"), "= | Year ended 2023 | Year ended 2022",
                  "| Walls | $ 1,200 | $ 900",
                  "| Pumps, pipes and the hire of other machines | (63) | 45", "| Sandbags | | 7",
                  HasSubstr("It expects")));
}

TEST(PdfTables, AreNotNumberedClauses) {
  EXPECT_THAT(outline(read_report({{{200, "4.1"},
                                    {200, "The tenant pays the rent.", 10, 120},
                                    {220, "4.2"},
                                    {220, "The owner mends the roof.", 10, 120}}})),
              ElementsAre("4.1 The tenant pays the rent.", "4.2 The owner mends the roof."));
}

TEST(PdfParagraphs, GoOnPastATableOnTheNextPage) {
  const Document report =
      read_report({{{660, "The river rose by two metres overnight and closed the only"},
                    {672, "bridge in the valley, so that all the children of the farms on"}},
                   {{100, "Walls"},
                    {100, "1,200", 10, 300},
                    {112, "Pumps"},
                    {112, "63", 10, 314},
                    {140, "Table 1: What the flood cost."},
                    {180, "the far bank stayed at home for a week."}}});
  EXPECT_THAT(outline(report), ElementsAre(HasSubstr("farms on the far bank"), "| Walls | 1,200",
                                           "| Pumps | 63", "Table 1: What the flood cost."));
}

TEST(PdfParagraphs, FollowThreeColumnsBelowAHeadline) {
  Page page{{150, "The river rises and closes the only bridge in the valley", 20}};
  std::string text;
  for (int line = 0; line < 12; ++line) {
    const std::string words = fmt::format("and gauge {} showed that the water", line + 10);
    page.push_back({200 + 12 * (line % 4), words, 10, 50 + 175 * (line / 4)});
    text += (line == 0 ? "" : " ") + words;
  }
  EXPECT_THAT(outline(read_report({page})), ElementsAre(HasSubstr("T The river"), text));
}

TEST(PdfParagraphs, FollowColumnsThatAreDrawnRowByRow) {
  const Strings left{"The river rose by two metres in the", "night and closed the only bridge to",
                     "all of the traffic that comes from the"};
  const Strings right{"North Road, so that the buses had", "to take the long way round the hills",
                      "for three days and for three nights."};
  Page page;
  for (int row = 0; row < 3; ++row) {
    page.push_back({200 + 12 * row, left[row]});
    page.push_back({200 + 12 * row, right[row], 10, 250});
  }
  EXPECT_THAT(outline(read_report({page})), ElementsAre(HasSubstr("comes from the North Road")));
}

}  // namespace
}  // namespace zubda::test
