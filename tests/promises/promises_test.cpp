// The design's promises, for every method in the table.

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <set>
#include <thread>

#include "support/program.hpp"
#include "support/summaries.hpp"

namespace zubda::test {
namespace {

using testing::SizeIs;

class Promise : public testing::TestWithParam<std::string> {
 protected:
  static Options with(Budget budget) { return {.budget = std::move(budget), .method = GetParam()}; }
  static void check(const auto& property) { rc::detail::checkGTest(property); }
};

Texts method_names() {
  Texts names;
  for (const MethodInfo& method : methods()) names.push_back(method.name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Each, Promise, testing::ValuesIn(method_names()),
                         [](const auto& each) { return each.param; });

std::size_t pieces_in(const std::string& text) {
  std::istringstream stream(text);
  return std::distance(std::istream_iterator<std::string>(stream), {});
}

std::size_t chars_in(const std::string& text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

/// Words of several scripts, with every kind of punctuation and line end between them.
std::string any_text() {
  static const Texts words = {"The", "river",   "flood", "of",     "Dr",   "towns", "2024", "نهر",
                              "في",  "المدينة", "נהר",   "sungai", "河水", "上涨",  "น้ำ",   "🙂",
                              "(",   ")",       "\"",    "«",      "é",    "\u200F"};
  static const Texts gaps = {" ",  " ",  " ",  " ",  " ",        " ",    ". ", ".",
                             "? ", "، ", "。", "\n", "\r\n\r\n", "... ", "-"};
  std::string text = "a";
  for (const auto& [word, gap] :
       *rc::gen::container<std::vector<std::pair<std::string, std::string>>>(
           rc::gen::pair(rc::gen::elementOf(words), rc::gen::elementOf(gaps)))) {
    (text += gap) += word;
  }
  return text;
}

std::vector<Document> any_documents() {
  std::vector<Document> documents(*rc::gen::inRange(1, 4));
  for (Document& document : documents) document.text = any_text();
  return documents;
}

/// No two share a word.
std::string distinct_sentences(std::size_t count, std::size_t words) {
  std::string text;
  for (std::size_t i = 0; i < count * words; ++i) {
    text += (i % words == 0 ? "Item" : "item") + std::to_string(i) +
            ((i + 1) % words == 0 ? "x. " : " ");
  }
  return text;
}

TEST_P(Promise, VerbatimAndNeverEmpty) {
  check([] {
    const std::vector<Document> documents = any_documents();
    Options options = with({.words = *rc::gen::inRange(1, 60)});
    options.all = *rc::gen::arbitrary<bool>();
    const Summary summary = summarize(documents, options);
    RC_ASSERT(!summary.text.empty());
    std::set<std::pair<std::size_t, std::size_t>> taken;
    for (const SummarySentence& each : summary.sentences) {
      RC_ASSERT(each.start < each.end && std::isfinite(each.score));
      RC_ASSERT(documents.at(each.document).text.substr(each.start, each.end - each.start) ==
                each.text);
      for (std::size_t at = each.start; at < each.end; ++at)
        RC_ASSERT(taken.emplace(each.document, at).second);
    }
  });
}

TEST_P(Promise, TheBudgetIsACeiling) {
  check([] {
    const std::vector<Document> documents = any_documents();
    const std::size_t limit = *rc::gen::inRange(1, 80);
    RC_ASSERT(pieces_in(summarize(documents, with({.words = limit})).text) <= limit);
    RC_ASSERT(chars_in(summarize(documents, with({.chars = limit})).text) <= limit);
    RC_ASSERT(summarize(documents, with({.sentences = limit / 20 + 1})).sentences.size() <=
              limit / 20 + 1);
    // Here the spaces between sentences cost more than the sentences' own lengths add up to.
    const auto length = [](std::string_view text) {
      return (text.size() + 3) / 4 + std::ranges::count(text, ' ');
    };
    RC_ASSERT(length(summarize(documents, with({.units = limit, .length = length})).text) <= limit);
  });
}

TEST_P(Promise, TheBudgetIsFilled) {
  const std::string text = distinct_sentences(40, 10);
  for (const std::size_t count : {1, 3, 25, 40}) {
    EXPECT_THAT(summarize(text, with({.sentences = count})).sentences, SizeIs(count));
  }
  EXPECT_THAT(summarize(text, with({.sentences = 99})).sentences, SizeIs(40));
  EXPECT_THAT(summarize(text, with({.words = 35})).sentences, SizeIs(3));
  EXPECT_THAT(summarize(text, with({.ratio = 0.25})).sentences, SizeIs(10));
  EXPECT_THAT(summarize(text, with({.sentences = 2, .words = 35})).sentences, SizeIs(2));
  EXPECT_THAT(summarize("Yes. No. Perhaps so.", with({.sentences = 3})).sentences, SizeIs(3));
}

TEST_P(Promise, AShortTextGivesOneWholeSentence) {
  for (const char* text :
       {"Rain fell all night. The river rose fast. Two roads were shut. No one was hurt.",
        "Only one sentence stands here.",
        "هطل المطر طوال الليل. وارتفع منسوب النهر بسرعة. وأغلقت الشرطة طريقين."}) {
    const Summary summary = summarize(text, with({}));
    ASSERT_THAT(summary.sentences, SizeIs(1)) << text;
    EXPECT_FALSE(summary.sentences[0].truncated);
    EXPECT_THAT(summarize(text, with({.ratio = 0.2})).sentences, SizeIs(1)) << text;
  }
}

TEST_P(Promise, WhatCannotFitIsCutAtAWord) {
  const std::string text = "Alpha beta gamma delta epsilon.";
  const Summary summary = summarize(text, with({.words = 2}));
  EXPECT_EQ(summary.text, "Alpha beta");
  EXPECT_TRUE(summary.sentences.at(0).truncated);
  EXPECT_EQ(summarize(text, with({.chars = 15})).text, "Alpha beta");
  EXPECT_EQ(summarize(text, with({.chars = 3})).text, "Alp");
  EXPECT_EQ(summarize("我们喜欢音乐。", with({.words = 2})).text, "我们喜欢");
}

TEST_P(Promise, NothingIsChosenTwice) {
  std::string text = distinct_sentences(30, 6);
  for (int i = 0; i < 5; ++i) {
    text +=
        "Buy the best soap in the whole wide world today. BUY the best soap in the whole wide "
        "world, today! ";
  }
  const Texts chosen = texts_of(summarize(text, with({.sentences = 99})));
  EXPECT_THAT(chosen, SizeIs(31));
  EXPECT_THAT(chosen, testing::Contains(testing::HasSubstr("soap")).Times(1));
}

TEST_P(Promise, ADenialOrAnotherNumberIsNoRepeat) {
  for (const char* text :
       {"The drug is safe for children. The drug is not safe for children.",
        "الدواء الجديد آمن للأطفال في المدارس. الدواء الجديد غير آمن للأطفال في المدارس.",
        "The toll of the flood in the north rose to 12. The toll of the flood in the north rose to "
        "45."}) {
    EXPECT_EQ(summarize(text, with({.sentences = 2})).text, text);
  }
}

TEST_P(Promise, OddTextsGetASummary) {
  for (const std::string& text :
       {std::string("The of and. It is to be. As if."), std::string("1 22. 333. 4"),
        repeated("word ", 900), repeated("Word. ", 50), std::string(". .. ... ."),
        repeated("x", 9000), std::string("🙂")}) {
    Options options = with({});
    options.all = options.explain = true;
    const Summary summary = summarize(text, options);
    EXPECT_NE(summary.text, "");
    for (const SummarySentence& each : summary.sentences)
      EXPECT_TRUE(std::isfinite(each.score)) << text;
  }
}

TEST_P(Promise, TextThatIsNoTextIsAnError) {
  EXPECT_THAT([] { summarize(" \n\u00A0", with({})); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("white space")));
  EXPECT_THAT([] { summarize(std::string_view("a\0b", 3), with({})); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("NUL")));
  EXPECT_THAT([] { summarize("caf\xE9", with({})); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("UTF-8 at offset 3")));
}

// A new thread has met no word yet, and this one has met many.
TEST_P(Promise, Deterministic) {
  const std::vector<Document> documents = {{source_file("examples/arabic.txt")},
                                           {source_file("examples/english.txt")}};
  summarize(source_file("examples/english-2.txt"), with({}));
  Summary fresh;
  std::jthread([&] { fresh = summarize(documents, with({})); }).join();
  EXPECT_EQ(summarize(documents, with({})), fresh);
}

TEST_P(Promise, WorksPastTheSizeThatIsExact) {
  EXPECT_THAT(summarize(distinct_sentences(2100, 2), with({.sentences = 30})).sentences,
              SizeIs(30));
}

TEST_P(Promise, AQueryMovesTheSummary) {
  const std::string filler = source_file("examples/english.txt");
  Options options = with({.sentences = 1});
  options.query = "What about the volcanoes?";
  EXPECT_EQ(
      summarize(filler + "\nA volcano on the island erupted twice last spring.", options).text,
      "A volcano on the island erupted twice last spring.");
  const Summary general = summarize(filler, options);
  EXPECT_EQ(general.text, summarize(filler, with({.sentences = 1})).text);
  EXPECT_THAT(general.warnings, SizeIs(1));
  options.query = "البركان";
  EXPECT_EQ(
      summarize(source_file("examples/arabic.txt") + "\nثار بركان الجزيرة مرتين في الربيع الماضي.",
                options)
          .text,
      "ثار بركان الجزيرة مرتين في الربيع الماضي.");
}

TEST(DefaultBudget, IsAFifthAndAtMost250Words) {
  EXPECT_EQ(pieces_in(summarize(distinct_sentences(50, 10)).text), 100);
  EXPECT_EQ(pieces_in(summarize(distinct_sentences(500, 10)).text), 250);
}

TEST(SeveralDocuments, OpenWithTheOneThatSetsTheScene) {
  const std::vector<Document> documents = {
      {.text = "Filler comes first. The dam has cracked.", .source = "a"},
      {.text = " "},
      {.text = "The old dam stands above the town.", .source = "c"}};
  const Summary summary =
      summarize(documents, {.budget = {.sentences = 2}, .method = "mrmr", .query = "dam"});
  EXPECT_EQ(summary.text, "The old dam stands above the town. The dam has cracked.");
  EXPECT_EQ(summary.sentences.at(0).document, 2);
  EXPECT_EQ(summary.sentences.at(0).source, "c");
}

}  // namespace
}  // namespace zubda::test
