#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "support/program.hpp"
#include "support/summaries.hpp"
#include "text/words.hpp"
#include "zubda/keywords.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;

Texts plain_terms(std::string_view text, std::string language = "") {
  return terms(text, {.language = std::move(language), .stemming = Stemming::none});
}

TEST(Terms, SpellingsOfOneWordMatch) {
  EXPECT_THAT(terms("كَتَبَ كتـــب ﻛﺘﺐ كتب"),
              testing::AllOf(testing::SizeIs(4), testing::Each("كتب")));
  EXPECT_THAT(plain_terms("שָׁלוֹם CAFE\u0301 café ٢٠٢٤ İZMİR"),
              ElementsAre("שלום", "café", "café", "2024", "izmir"));
}

TEST(Terms, RadicalsStandForTheirIdeographs) {
  EXPECT_EQ(terms("\u2F08\u2F2F智能课程"), terms("人工智能课程"));
}

TEST(Terms, TheUsersStopWordsWeighNothing) {
  const std::string text =
      "Acme sells Acme pumps to Acme. Floods close roads. Floods close schools.";
  Options options{.budget = {.sentences = 1}, .method = "sumbasic"};
  EXPECT_THAT(summarize(text, options).text, testing::StartsWith("Acme"));
  options.stop_words = std::make_shared<WordSet>(WordSet{"ACME"});
  EXPECT_THAT(summarize(text, options).text, testing::StartsWith("Floods"));
  for (const Keyword& keyword : keywords(text, {.stop_words = options.stop_words})) {
    EXPECT_THAT(keyword.text, testing::Not(testing::HasSubstr("Acme")));
  }
}

TEST(Terms, WordsSurviveWhole) {
  EXPECT_THAT(plain_terms("हिंदी"), ElementsAre("हिंदी"));
  EXPECT_THAT(plain_terms("น้ำ"), testing::SizeIs(1));
  EXPECT_THAT(terms("COVID-19 2024 2.5", {.language = "en"}),
              ElementsAre("covid-19", "2024", "2.5"));
  EXPECT_THAT(plain_terms("kanak-kanak", "ms"), ElementsAre("kanak-kanak"));
  EXPECT_THAT(plain_terms("don’t well-known", "en"), ElementsAre("don't", "well", "known"));
  EXPECT_THAT(plain_terms("l'homme", "fr"), ElementsAre("l", "homme"));
}

TEST(Words, AreSplitAtWhiteSpaceAndByDictionary) {
  EXPECT_EQ(count_words(" one\u00A0two\tthree-four — five. "), 5);
  EXPECT_EQ(count_words("我们喜欢音乐"), 3);
  EXPECT_EQ(count_words("ฉันกินข้าว"), 3);
}

TEST(Language, IsDetected) {
  EXPECT_EQ(summarize(source_file("examples/english.txt")).language, "en");
  EXPECT_EQ(summarize(source_file("examples/arabic.txt")).language, "ar");
  EXPECT_EQ(summarize(source_file("examples/hebrew.txt")).language, "he");
  EXPECT_EQ(summarize(source_file("examples/malay.txt")).language, "ms");
  EXPECT_EQ(summarize("Polisi mengatakan bahwa jalan itu ditutup karena banjir kemarin.").language,
            "id");
  EXPECT_EQ(summarize("Polis berkata bahawa jalan itu ditutup kerana banjir semalam.").language,
            "ms");
  EXPECT_EQ(summarize("12 34 56").language, "und");
}

TEST(Language, AnEnglishAbstractDoesNotMakeTheTextEnglish) {
  const std::string english =
      "The rise of the river is the subject of this paper, and of the next. ";
  const std::string dutch =
      "Het water van de rivier is in de nacht met een meter gestegen. De bewoners zijn naar de "
      "school gebracht, waar zij tot maandag blijven. Volgens de gemeente was niemand gewond. ";
  EXPECT_EQ(summarize(repeated(english, 4) + repeated(dutch, 6)).language, "nl");
}

TEST(Language, MayBeNamedInAnyUsualWay) {
  for (const char* name : {"ar", "AR", "ara", "ar-EG", "Arabic"}) {
    EXPECT_EQ(summarize("Text.", {.language = name}).language, "ar") << name;
  }
  EXPECT_THAT(terms("bilene", {.language = "nob"}), ElementsAre("bil"));
  EXPECT_EQ(summarize("Text.", {.language = "ger"}).language, "de");
  EXPECT_EQ(summarize("Text.", {.language = "zsm"}).language, "ms");
  EXPECT_THROW(summarize("Text.", {.language = "Elvish"}), UsageError);
}

TEST(Language, WithoutAListEnglishStopWordsDoNotApply) {
  // "the" is a content word in this unlisted language, so the query finds it.
  const Summary summary =
      summarize("Kopa lumi sato. Nira the valo.",
                {.budget = {.sentences = 1}, .language = "yo", .query = "the kuzu"});
  EXPECT_EQ(summary.text, "Nira the valo.");
}

// The vector code settles some characters by their bytes alone; ICU is the reference.
TEST(MarkedText, AgreesWithIcuAtEveryAlignment) {
  std::string text;
  for (char32_t code = 1; code < 0x3100; ++code) append_char(text, code);
  for (const std::string& shifted : {text, " " + text}) {
    const MarkedText marked(shifted);
    for (std::size_t at = 0, byte = 0; at < shifted.size();) {
      const char32_t code = next_char(shifted, at);
      for (; byte < at; ++byte) {
        ASSERT_EQ(marked.word.test(byte), is_word_char(code)) << std::hex << +code;
        ASSERT_EQ(marked.space.test(byte), is_space(code)) << std::hex << +code;
        ASSERT_EQ(marked.stop.test(byte), is_stop(code)) << std::hex << +code;
      }
    }
  }
}

RC_GTEST_PROP(Words, AreCountedAsAStreamWouldSplitThem, ()) {
  const auto text =
      *rc::gen::scale(4, rc::gen::container<std::string>(rc::gen::element('a', '.', ' ', '\n')));
  std::istringstream stream(text);
  std::size_t pieces = 0;
  for (std::string piece; stream >> piece;) ++pieces;
  RC_ASSERT(count_words(text) == pieces);
}

}  // namespace
}  // namespace zubda::test
