#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <array>

#include "read/plain/layout.hpp"
#include "support/summaries.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;

const std::string prose =
    "The ferry left the harbour at dawn, and it did not come back until the storm had passed.";

/// Each block as "kind level speaker> text", but for those that are `prose`.
Texts structure_of(const std::string& text) {
  constexpr std::array kinds = {"p", "item", "h", "title", "header", "row", "code"};
  Texts blocks;
  for (const Block& block : infer_blocks(text)) {
    const std::string words = text.substr(block.span.start, block.span.end - block.span.start);
    if (words == prose) continue;
    blocks.push_back(kinds.at(static_cast<std::size_t>(block.kind)) +
                     (block.level > 0 ? std::to_string(block.level) : "") +
                     (block.speaker.empty() ? "" : " " + block.speaker) + "> " + words);
  }
  return blocks;
}

/// With prose below each.
Texts outline_of(const Texts& headings) {
  std::string text;
  for (const std::string& heading : headings)
    text += heading + "\n\n" + repeated(prose + "\n\n", 2);
  return structure_of(text);
}

TEST(Structure, MarkdownHeadingsLoseTheirMarks) {
  EXPECT_THAT(outline_of({"# Ferries", "## Why now?", "### C# ##", "Costs\n-----"}),
              ElementsAre("title> Ferries", "h2> Why now?", "h3> C#", "h2> Costs"));
  EXPECT_THAT(outline_of({"# One", "No heading", "Two\n==="}),
              ElementsAre("h1> One", "p> No heading", "h1> Two"));
  EXPECT_THAT(sentences_of("Beds are few.\n# of beds fell to 40.\n#ferry is late."),
              ElementsAre("Beds are few.", "# of beds fell to 40.", "#ferry is late."));
}

TEST(Structure, NumbersGiveLevels) {
  EXPECT_THAT(outline_of({"1. Aims", "2. Costs\n\n2.1 Fuel", "2.1.1 Diesel", "2024 Results"}),
              ElementsAre("h1> 1. Aims", "h1> 2. Costs", "h2> 2.1 Fuel", "h3> 2.1.1 Diesel",
                          "h> 2024 Results"));
  EXPECT_THAT(outline_of({"Cake", "1. Eggs\n2. Milk\n3. Flour"}),
              ElementsAre("title> Cake", "item> 1. Eggs", "item> 2. Milk", "item> 3. Flour"));
}

TEST(Structure, BooksHoldChapters) {
  EXPECT_THAT(outline_of({"CHAPTER I", "BOOK TWO: 1805\n\nCHAPTER I.\nThe Inn", "Yours, Ann",
                          "CHAPTER 2. The Road.", "FIRST EPILOGUE\n\nChapter 1."}),
              ElementsAre("h2> CHAPTER I", "h1> BOOK TWO: 1805", "h2> CHAPTER I.\nThe Inn",
                          "h3> Yours, Ann", "h2> CHAPTER 2. The Road.", "h1> FIRST EPILOGUE",
                          "h2> Chapter 1."));
  EXPECT_THAT(
      outline_of({"الباب الأول\n\nالفصل الأول", "الفصل الثاني", "الباب الثاني"}),
      ElementsAre("h1> الباب الأول", "h2> الفصل الأول", "h2> الفصل الثاني", "h1> الباب الثاني"));
  EXPECT_THAT(outline_of({"第一章 港口", "第1节 渡轮", "第二章 风暴"}),
              ElementsAre("h1> 第一章 港口", "h2> 第1节 渡轮", "h1> 第二章 风暴"));
  EXPECT_THAT(outline_of({"Chapter 3 tells why.", "Section 5. The tenant pays."}),
              ElementsAre("p> Chapter 3 tells why.", "p> Section 5. The tenant pays."));
}

TEST(Structure, TurnsKeepTheirLabels) {
  EXPECT_THAT(structure_of("Chair: Shall we start\nDr. Lee (Finance): Yes\n[10:02] Chair: Good."),
              ElementsAre("p Chair> Chair: Shall we start", "p Dr. Lee> Dr. Lee (Finance): Yes",
                          "p Chair> [10:02] Chair: Good."));
  EXPECT_THAT(structure_of("主持人：开始吧。\n李明：好的。"),
              ElementsAre("p 主持人> 主持人：开始吧。", "p 李明> 李明：好的。"));
  EXPECT_THAT(outline_of({"Note: It may rain.", "Warning: It will."}),
              ElementsAre("p> Note: It may rain.", "p> Warning: It will."));
}

TEST(Structure, CodeIsOneBlock) {
  const std::string code = "```sh\n# fetch it\n\nmake | tee log\n```";
  EXPECT_THAT(structure_of("To build, run:\n" + code + "\n" + prose),
              ElementsAre("p> To build, run:", "code> " + code));
  // A chunk that begins inside code has a closing fence first.
  EXPECT_THAT(structure_of("```\n\n" + prose + "\n\n" + code),
              ElementsAre("p> ```", "code> " + code));
  EXPECT_THAT(outline_of({"~~~", "~~~"}), ElementsAre("p> ~~~", "p> ~~~"));
}

TEST(Structure, TablesHaveHeadersAndRows) {
  EXPECT_THAT(
      outline_of({"| | 2024 |\n|---|--:|\n| Net income | -47 |\n| Tax | |",
                  "Port | Ships\n--- | ---\nOslo | 3", "| Bergen | 4 |", "Home | News."}),
      ElementsAre("header> | 2024", "row> Net income | -47", "row> Tax |", "header> Port | Ships",
                  "row> Oslo | 3", "row> Bergen | 4", "p> Home | News."));
}

TEST(Structure, ASignIsNoBullet) {
  EXPECT_THAT(sentences_of("- 5 degrees\n- 12 degrees"),
              ElementsAre("- 5 degrees", "- 12 degrees"));
  EXPECT_THAT(sentences_of("+ Screen\n- Battery"), ElementsAre("+ Screen", "- Battery"));
  EXPECT_THAT(sentences_of("- 5 eggs\n- Milk"), ElementsAre("5 eggs", "Milk"));
}

TEST(Structure, LineEndsAreNoText) {
  EXPECT_EQ(summarize("Road news\r\n\r\nThe coast road is closed today.\r\n\r\nFerry\r\n\r\nBus"
                      "\r\n\r\nTaxi\r\n")
                .title,
            "Road news");
}

RC_GTEST_PROP(Structure, BlocksAreInOrderAndLoseNoWord, ()) {
  static const Texts pieces = {"# ", "## ", "```",  "~~~x",      "|",     "|-|",  "---",  "===",
                               "- ", "1. ", "2.1 ", "CHAPTER I", "Ann: ", "Bo: ", "Word", "words.",
                               "第", "é",   " ",    "\n",        "\n",    "\n",   "\n\n", "\r\n"};
  std::string text;
  for (const std::string& piece : *rc::gen::container<Texts>(rc::gen::elementOf(pieces)))
    text += piece;
  std::size_t reached = 0;
  std::string left_out;
  for (const Block& block : infer_blocks(text)) {
    RC_ASSERT(reached <= block.span.start && block.span.start <= block.span.end);
    left_out += text.substr(reached, block.span.start - reached);
    reached = block.span.end;
  }
  left_out += text.substr(reached);
  RC_ASSERT(left_out.find_first_not_of("#|-=~ \r\n") == std::string::npos);
}

}  // namespace
}  // namespace zubda::test
