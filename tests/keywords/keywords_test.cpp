#include "zubda/keywords.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <set>

#include "base/unicode.hpp"
#include "support/program.hpp"
#include "support/summaries.hpp"

namespace zubda::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using testing::UnorderedElementsAre;

Texts found_in(std::string_view text, std::string language = "en", std::size_t max_words = 4) {
  Texts texts;
  for (const Keyword& keyword :
       keywords(text, {.max_words = max_words, .language = std::move(language)})) {
    texts.push_back(keyword.text);
  }
  return texts;
}

TEST(Keywords, APhraseStandsForItsWordsAndItsInflections) {
  const std::string text =
      "Sea walls are old. They said that the sea\nwalls are high. A sea wall is a wall.";
  const std::vector<Keyword> found = keywords(text, {.language = "en"});
  EXPECT_THAT(found, ElementsAre(Keyword{"sea walls", 1, 3, 0, 38, 47}));
  EXPECT_THAT(found_in(text, "en", 1), ElementsAre("walls", "sea"));
}

TEST(Keywords, PunctuationEndsAPhrase) {
  EXPECT_THAT(found_in("We have salt, pepper. They have salt, pepper."),
              UnorderedElementsAre("salt", "pepper"));
}

TEST(Keywords, NamesComeWhole) {
  EXPECT_THAT(found_in("It is on Mount St. Helens. It was in the U.S. then. "
                       "The Bank of England is old. So is the Bank of England's vault."),
              IsSupersetOf({"Mount St. Helens", "U.S.", "Bank of England"}));
  EXPECT_THAT(found_in("He was on Lake Victoria. Victoria is big. They like Victoria."),
              ElementsAre("Lake Victoria"));
}

TEST(Keywords, CompoundsAreOneWord) {
  EXPECT_THAT(found_in("It is state-of-the-art, as is the R&D on COVID-19."),
              UnorderedElementsAre("state-of-the-art", "R&D", "COVID-19"));
}

TEST(Keywords, VerbsNumbersDaysAndAddressesAreNone) {
  EXPECT_THAT(found_in("On Tuesday they said that 300 containers quickly arrived, and it contains "
                       "two. See https://example.org/cargo/list or desk@example.org for more."),
              ElementsAre("containers"));
}

TEST(Keywords, TitleWordsRiseAndRepeatedSentencesCountOnce) {
  Document document{.text = repeated("There is a footer. ", 9) + "It is an otter. It is a heron."};
  document.title = "The heron";
  const std::vector<Keyword> found = keywords(document, {.language = "en"});
  for (const Keyword& keyword : found) EXPECT_EQ(keyword.count, 1) << keyword.text;
  ASSERT_EQ(found.size(), 3);
  EXPECT_EQ(found.back().text, "otter");
}

TEST(Keywords, CliticsAreLeftOffWhereTheTextHasTheBareForm) {
  EXPECT_THAT(found_in("قال إنه بالمدرسة. وقالت إنها بالمدرسة. هذه هي المدرسة.", "ar"),
              ElementsAre("المدرسة"));
  EXPECT_THAT(found_in("הוא אמר שהוא בספרייה. היא בספרייה. זאת ספרייה.", "he"),
              ElementsAre("ספרייה"));
}

TEST(Keywords, MalayVerbsAreKnownByTheirPrefixes) {
  EXPECT_THAT(
      found_in("Mereka menanam kelapa sawit. Kami menjual kelapa sawit kepada pengguna.", "ms"),
      ElementsAre("kelapa sawit", "pengguna"));
}

TEST(Keywords, ChinesePhrasesJoinDictionaryWords) {
  EXPECT_THAT(found_in("他们表示气候变化是问题。我们认为气候变化很重要。", "zh"),
              ElementsAre("气候变化"));
}

TEST(Keywords, EachDocumentIsReadInItsOwnLanguage) {
  const std::vector<Document> documents = {
      {.text = source_file("examples/english.txt")},
      {.text = repeated("Mereka berkata bahawa ia tidak boleh dilakukan kerana ini. ", 6) +
               "Kanak-kanak itu menanam cili. Kanak-kanak suka cili. Ia untuk kanak-kanak."}};
  Texts malay;
  for (const Keyword& keyword : keywords(documents, {.count = 100})) {
    if (keyword.document == 1) malay.push_back(keyword.text);
  }
  EXPECT_THAT(malay, IsSupersetOf({"kanak-kanak", "cili"}));
  EXPECT_THAT(malay, Not(Contains("menanam")));
}

TEST(Keywords, AreDistinctSlicesInFallingOrder) {
  const Texts pieces = {"tide",   "Tides", "sea", "wall", "of", "the", "Nile", "Delta", "3",
                        "-",      ".",     ". ",  " ",    " ",  " ",   "\n",   ", ",    "'s",
                        "\u200f", "ال",    "نهر", "河",   "水", "ג",   "‘",    "/",     "@"};
  EXPECT_TRUE(rc::check([&] {
    std::string text = "x";
    for (const std::string& piece : *rc::gen::container<Texts>(rc::gen::elementOf(pieces)))
      text += piece;
    std::set<std::string> seen;
    double last = 1;
    for (const Keyword& keyword : keywords(text)) {
      RC_ASSERT(keyword.text == unwrap(text.substr(keyword.start, keyword.end - keyword.start)));
      RC_ASSERT(!keyword.text.empty() && seen.insert(keyword.text).second);
      RC_ASSERT(keyword.score > 0 && keyword.score <= last);
      last = keyword.score;
    }
  }));
}

TEST(Keywords, TextsWithAlmostNothingInThem) {
  EXPECT_THAT(found_in("It is what it is. 42 ..."), IsEmpty());
  EXPECT_THAT(found_in(repeated("echo ", 5000)), ElementsAre("echo"));
  EXPECT_THROW(keywords(" \n"), Error);
  EXPECT_THROW(keywords("tide", {.count = 0}), UsageError);
  EXPECT_THROW(keywords("tide", {.max_words = 9}), UsageError);
}

TEST(KeywordsCommand, PrintsTextOrJson) {
  const Sandbox sandbox;
  EXPECT_EQ(sandbox.run("zubda keywords -l en -n 1", "The tide is a tide. It is a moon.").out,
            "tide\t1.000\n");
  EXPECT_EQ(sandbox.run("zubda keywords -l en -f json", "The tide.").out,
            R"({"keywords": [{"text": "tide", "score": 1, "count": 1, "document": 0, )"
            R"("start": 4, "end": 8}]})"
            "\n");
  const Outcome none = sandbox.run("zubda keywords -l en", "It is.");
  EXPECT_EQ(none.status, 0);
  EXPECT_THAT(none.err, HasSubstr("no keywords"));
  EXPECT_EQ(sandbox.run("zubda keywords -n 0", "tide").status, 2);
}

TEST(KeywordsCommand, ABadFileLosesNoOther) {
  const Sandbox sandbox;
  sandbox.write("a.txt", "The tide.");
  const Outcome outcome = sandbox.run("zubda keywords -l en --each missing.txt a.txt");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "==> a.txt <==\ntide\t1.000\n\n");
  EXPECT_THAT(outcome.err, HasSubstr("missing.txt"));
}

}  // namespace
}  // namespace zubda::test
