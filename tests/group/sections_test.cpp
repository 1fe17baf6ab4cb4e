#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <map>
#include <set>

#include "support/summaries.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Kind = Block::Kind;

/// Writes a document block by block, with sentences that repeat nothing.
class Writer {
 public:
  Writer& heading(std::string_view text, std::uint8_t level) {
    return add(text, Kind::heading, level);
  }
  Writer& prose(std::size_t sentences) {
    for (std::size_t i = 0; i < sentences; ++i, ++written_) {
      add(fmt::format("The survey of field {} found {} nests beside hedge {}.", written_,
                      3 * written_ + 2, 7 * written_ + 1),
          Kind::paragraph);
    }
    return *this;
  }
  Writer& page() {
    document.page_starts.push_back(document.text.size());
    return *this;
  }
  Writer& add(std::string_view text, Kind kind, std::uint8_t level = 0) {
    const std::size_t start = document.text.size();
    document.blocks.push_back({{start, start + text.size()}, kind, level});
    (document.text += text) += "\n\n";
    return *this;
  }

  Document document;

 private:
  std::size_t written_ = 0;
};

Texts labels_of(const Summary& summary) {
  Texts labels;
  for (const Group& group : summary.groups) labels.push_back(group.label);
  return labels;
}

std::map<std::size_t, int> count_by_group(const Summary& summary) {
  std::map<std::size_t, int> counts;
  for (const SummarySentence& sentence : summary.sentences)
    ++counts[sentence.group.value_or(SIZE_MAX)];
  return counts;
}

TEST(Sections, EachHasItsShareBySize) {
  Writer book;
  book.heading("Spring", 1).prose(30).heading("Summer", 1).prose(3).heading("Autumn", 1).prose(27);
  const Summary summary =
      summarize(book.document, {.budget = {.sentences = 9}, .by = GroupBy::section});
  EXPECT_THAT(labels_of(summary), ElementsAre("Spring", "Summer", "Autumn"));
  EXPECT_EQ(count_by_group(summary), (std::map<std::size_t, int>{{0, 4}, {1, 1}, {2, 4}}));
}

TEST(Sections, OneThatHoldsMostOfTheTextIsShownAsItsSubsections) {
  Writer report;
  report.heading("Preface", 1).prose(2).heading("Aim", 2).prose(2);
  report.heading("Survey", 1).heading("Hedges", 2).prose(9).heading("Ponds", 2).prose(9);
  const Summary summary = summarize(report.document, {.all = true, .by = GroupBy::section});
  EXPECT_THAT(labels_of(summary), ElementsAre("Preface", "Hedges", "Ponds"));
  EXPECT_EQ(summary.sentences[2].group, 0);
  EXPECT_EQ(summary.sentences[2].section, "Aim");
}

TEST(Sections, AreTheDefaultOnlyForALongDocument) {
  const auto groups = [](std::size_t sentences, GroupBy by) {
    Writer text;
    text.heading("North", 1)
        .prose(sentences)
        .heading("East", 1)
        .prose(sentences)
        .heading("West", 1)
        .prose(sentences);
    return summarize(text.document, {.by = by}).groups.size();
  };
  EXPECT_EQ(groups(3, GroupBy::automatic), 0);
  EXPECT_EQ(groups(60, GroupBy::automatic), 3);
  EXPECT_EQ(groups(60, GroupBy::none), 0);
}

TEST(Sections, ATextWithoutHeadingsSaysSo) {
  const Summary summary = summarize("The road is closed. A ferry sails.", {.by = GroupBy::section});
  EXPECT_TRUE(summary.groups.empty());
  EXPECT_THAT(summary.warnings, ElementsAre(HasSubstr("no headings")));
}

TEST(Documents, EachHasItsShareAndACopyIsChosenOnce) {
  const std::vector<Document> documents = {
      {.text = "The ferry strike ended on Monday. Crews won a rise.", .title = "Ferries"},
      {.text = "The ferry strike ended on Monday. Ports were busy all day.", .source = "b.txt"},
      {.text = " "},
      {.text = "A heron nested on the roof. It has two chicks."}};
  const Summary summary =
      summarize(documents, {.budget = {.sentences = 3}, .method = "lead", .by = GroupBy::document});
  EXPECT_THAT(labels_of(summary), ElementsAre("Ferries", "b.txt", "3", "4"));
  EXPECT_THAT(summary.groups[1].members, ElementsAre(1));
  EXPECT_EQ(count_by_group(summary), (std::map<std::size_t, int>{{0, 1}, {1, 1}, {3, 1}}));
  EXPECT_EQ(std::ranges::count(texts_of(summary), "The ferry strike ended on Monday."), 1);
}

TEST(Pages, OnlyThoseAskedForAreRead) {
  Writer report;
  report.page().heading("Hedges", 1).prose(2).page().prose(2).page().prose(2).page().prose(2);
  const Summary summary =
      summarize(report.document, {.all = true, .pages = {{2, 2}, {.first = 4}}});
  const auto on_page = [](std::size_t page) {
    return testing::Field(&SummarySentence::page, testing::Optional(page));
  };
  EXPECT_THAT(summary.sentences, ElementsAre(on_page(2), on_page(2), on_page(4), on_page(4)));
  EXPECT_EQ(summary.sentences.front().section, "Hedges");
  EXPECT_THAT([&] { summarize(report.document, {.pages = {{9, 12}}}); },
              testing::ThrowsMessage<Error>(HasSubstr("the last is page 4")));
  EXPECT_THAT([&] { summarize("It has none.", {.pages = {{1, 2}}}); },
              testing::ThrowsMessage<Error>(HasSubstr("no pages")));
}

TEST(Structure, RowsAndCodeStayOutOfAGeneralSummary) {
  Writer text;
  text.prose(2)
      .add("Field | Nests", Kind::header)
      .add("North | 12", Kind::row)
      .add("South | 31", Kind::row);
  text.add("```\ncount --nests\n```", Kind::code);
  EXPECT_EQ(summarize(text.document, {.budget = {.ratio = 1}}).sentences.size(), 2);
  const Summary answer = summarize(text.document, {.budget = {.sentences = 1}, .query = "south"});
  EXPECT_THAT(texts_of(answer), ElementsAre("South | 31"));
  EXPECT_EQ(answer.sentences[0].header, "Field | Nests");
}

RC_GTEST_PROP(Sections, EveryMethodKeepsTheBudgetAndReachesEachThatItCan, ()) {
  Writer book;
  const auto sections = *rc::gen::inRange<std::size_t>(2, 7);
  for (std::size_t i = 0; i < sections; ++i) {
    book.heading(fmt::format("Part {}", i), 1).prose(*rc::gen::inRange<std::size_t>(1, 12));
  }
  const std::size_t words_a_sentence = 11;
  const auto room = *rc::gen::inRange<std::size_t>(1, 12);
  const Budget budget = *rc::gen::arbitrary<bool>() ? Budget{.sentences = room}
                                                    : Budget{.words = room * words_a_sentence};
  const std::string method = (*rc::gen::elementOf(methods())).name;
  const Summary summary =
      summarize(book.document, {.budget = budget, .method = method, .by = GroupBy::section});
  RC_ASSERT(summary.sentences.size() <= room);
  RC_ASSERT(count_by_group(summary).size() == std::min(room, sections));
}

}  // namespace
}  // namespace zubda::test
