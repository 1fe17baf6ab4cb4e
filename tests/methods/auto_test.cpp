#include <gmock/gmock.h>

#include "support/program.hpp"
#include "support/summaries.hpp"

namespace zubda::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

const std::string& article() {
  static const std::string text = source_file("examples/english.txt");
  return text;
}

/// What `auto` holds against a line when it is put at the top of the article, where it is most
/// likely to be chosen.
std::string flaw_of(const std::string& line, const std::string& text = article()) {
  const std::size_t second = text.find("\n\n", text.find("\n\n") + 2) + 2;
  const Summary summary = summarize(text.substr(0, second) + line + "\n\n" + text.substr(second),
                                    {.all = true, .explain = true});
  for (const SummarySentence& sentence : summary.sentences) {
    if (sentence.start != second) continue;
    for (const auto& [name, value] : std::span(sentence.features).last(3)) {
      if (value > 0) return name;
    }
    return "none";
  }
  return "not a sentence";
}

TEST(Auto, IsTheDefault) {
  EXPECT_EQ(methods().front().name, "auto");
  EXPECT_EQ(summarize(article()), summarize(article(), {.method = "auto"}));
}

TEST(Auto, KnowsFurniture) {
  for (const char* line :
       {"Photo: the sea wall of the harbour town seen from the farmland at high tide.",
        "Figure 3 shows the sea wall and the farmland behind it.",
        "By Staff Reporter, Coastal Desk.",
        "Subscribe to our letter about the coast and the harbour.",
        "(The sea wall is pictured here at high tide in winter.)",
        "The plan for the sea wall is at https://example.org/plan for all to read.",
        "Aa, B. C. and Dd, E. F., Salt Marshes, Harbour Press, 2019.",
        "Waves break over the sea wall - Photo: Wire The town has flooded again."}) {
    EXPECT_EQ(flaw_of(line), "furniture") << line;
  }
}

TEST(Auto, KnowsLinksToOtherStories) {
  const std::string hebrew = source_file("examples/hebrew.txt");
  // The layout may already have taken it for a heading.
  EXPECT_THAT(flaw_of("הגשר הישן נסגר שוב. התושבים דורשים פתרון מיידי", hebrew),
              testing::AnyOf("furniture", "not a sentence"));
  EXPECT_EQ(flaw_of("للمزيد: لماذا ترتفع كلفة تحلية المياه في الخليج؟",
                    source_file("examples/arabic.txt")),
            "furniture");
}

TEST(Auto, PassesOverACaptionRunIntoTheFirstSentence) {
  const std::string text = source_file("examples/arabic.txt");
  const std::string body = text.substr(text.find("\n\n"));
  const auto chooses_opening = [&](const std::string& opening) {
    return summarize(opening + body, {.budget = {.ratio = 0.8}}).sentences.front().start == 0;
  };
  EXPECT_FALSE(chooses_opening(
      "محطة لتحلية المياه على ساحل البحر وقالت الوزارة إن تحلية المياه تحتاج إلى طاقة كبيرة."));
  EXPECT_TRUE(
      chooses_opening("افتتحت محطة لتحلية المياه على ساحل البحر، وقالت الوزارة إن تحلية المياه "
                      "تحتاج إلى طاقة كبيرة."));
}

TEST(Auto, GivesAMeetingsDecisionsAndActionsWithTheirSpeakers) {
  const Summary summary =
      summarize(source_file("tests/methods/meeting.txt"), {.budget = {.words = 130}});
  for (const char* outcome : {"lease", "hire two engineers", "postponed to the first of March"})
    EXPECT_THAT(summary.text, HasSubstr(outcome));
  for (const char* chatter : {"good morning", "the match", "two hours", "Thanks"})
    EXPECT_THAT(summary.text, Not(HasSubstr(chatter)));
  for (const SummarySentence& sentence : summary.sentences)
    EXPECT_TRUE(sentence.speaker) << sentence.text;
  EXPECT_GT(std::ranges::count(summary.text, ' '), 105);
}

TEST(Auto, KnowsFragmentsAndSmallTalk) {
  for (const char* line :
       {"Not at all.", "and then the sea wall of the harbour town gave way.",
        "The council gave three reasons for moving the sea wall:", "Wall 12 300 45 6.5 cost 7 8.",
        "Town Clerk: The sea wall.", "Um the the wall is uh is is fine yeah."}) {
    EXPECT_EQ(flaw_of(line), "fragment") << line;
  }
}

TEST(Auto, KnowsWhatLeansOnTheSentenceBefore) {
  for (const char* line :
       {"He wants the sea wall moved inland.", "However, the sea wall will cost more.",
        "After that, the sea wall will be cut twice.",
        "\"The sea wall cannot hold another winter,\" she said."}) {
    EXPECT_EQ(flaw_of(line), "leans") << line;
  }
  EXPECT_EQ(
      flaw_of("لكن محطات التحلية تستهلك طاقة كبيرة كل يوم.", source_file("examples/arabic.txt")),
      "leans");
  EXPECT_EQ(flaw_of("הוא ביקש לבנות גשר חדש מעל הנחל.", source_file("examples/hebrew.txt")),
            "leans");
  EXPECT_EQ(
      flaw_of("Beliau mahu jambatan baharu dibina tahun depan.", source_file("examples/malay.txt")),
      "leans");
}

TEST(Auto, HoldsNothingAgainstPlainSentences) {
  for (const char* line : {"This paper describes how the sea wall will be moved.",
                           "By the end of the winter the sea wall had given way twice.",
                           "It was agreed that the sea wall must be moved inland.",
                           "This Agreement binds the town to move the sea wall.",
                           "Image sensors on the sea wall will record the tide."}) {
    EXPECT_EQ(flaw_of(line), "none") << line;
  }
}

TEST(Auto, TakesALeaningSentenceOnlyAfterTheOneBefore) {
  for (const char* file :
       {"english.txt", "english-2.txt", "arabic.txt", "hebrew.txt", "malay.txt"}) {
    const std::string text = source_file(std::string("examples/") + file);
    for (std::size_t words = 40; words < 400; words += 17) {
      const Summary summary =
          summarize(text, {.budget = {.words = words}, .all = true, .explain = true});
      for (std::size_t s = 1; s < summary.sentences.size(); ++s) {
        if (!summary.sentences[s].selected) continue;
        const auto flaws = std::span(summary.sentences[s].features).last(3);
        EXPECT_TRUE(flaws[0].second == 0 || summary.sentences[s - 1].selected)
            << summary.sentences[s].text;
        EXPECT_EQ(flaws[1].second + flaws[2].second, 0) << summary.sentences[s].text;
      }
    }
  }
}

TEST(Auto, DoesNotSimplyTakeTheLongest) {
  const std::string rambling =
      "A passing walker, who had come by bus with a flask, two sandwiches, a folding stool, a "
      "borrowed "
      "telescope and an elderly spaniel, spent most of one grey afternoon counting gulls, mending "
      "a "
      "bootlace, sketching driftwood, humming hymns and wondering aloud whether rain might arrive "
      "before supper.";
  EXPECT_THAT(texts_of(summarize(article() + "\n" + rambling, {.budget = {.sentences = 3}})),
              Not(Contains(rambling)));
}

TEST(Auto, AQueryMovesTheSummaryToItsPartOfALongDocument) {
  const auto expect_focus = [](const std::string& text, const std::string& query,
                               const std::string& word) {
    const Summary focused = summarize(text, {.budget = {.sentences = 2}, .query = query});
    EXPECT_THAT(texts_of(focused), testing::Each(HasSubstr(word)));
    EXPECT_THAT(focused.warnings, testing::IsEmpty());
    EXPECT_THAT(summarize(text, {.budget = {.sentences = 2}}).text, Not(HasSubstr(word)));
  };
  expect_focus(article() + source_file("examples/english-2.txt"), "What about the oysters?",
               "yster");
  expect_focus(source_file("examples/arabic.txt"), "ما المحلول؟", "محلول");
}

}  // namespace
}  // namespace zubda::test
