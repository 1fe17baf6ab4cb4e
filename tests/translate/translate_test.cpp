#include "zubda/translate.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "support/program.hpp"
#include "zubda/summarize.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Lines = std::vector<std::string>;

constexpr std::string_view rain = "Rain fell on the town all night. The river rose by a metre.";

Lines label(const Lines& lines, const std::string& from, const std::string& to) {
  const std::string pair = from + ">" + to + " ";
  Lines labelled;
  for (const std::string& line : lines) labelled.push_back(pair + line);
  return labelled;
}

TEST(Translate, SendsOnlyTheChosenSentencesEachOnOneLine) {
  const std::string text =
      "Rain fell on the town and on all the hills around it from the early\nevening until dawn. "
      "The river rose.";
  Summary summary = summarize(text, {.budget = {.sentences = 1}, .method = "lead", .all = true});
  EXPECT_EQ(translated_text(summary), std::nullopt);
  EXPECT_THAT(translate(summary, {.to = "Spanish", .translator = label}), IsEmpty());
  EXPECT_EQ(summary.sentences[0].text, text.substr(0, text.find(" The river")));
  EXPECT_EQ(summary.sentences[1].translation, std::nullopt);
  EXPECT_EQ(translated_text(summary),
            "en>es Rain fell on the town and on all the hills around it from the early evening "
            "until dawn.");
}

TEST(Translate, KeepsTheTargetsScriptAndRegion) {
  const auto first_line = [](std::string_view text, const char* to) {
    Summary summary = summarize(text, {.method = "lead"});
    translate(summary, {.to = to, .translator = label});
    return translated_text(summary).value_or("");
  };
  EXPECT_EQ(first_line(rain, "POR_br"), "en>pt-BR Rain fell on the town all night.");
  EXPECT_EQ(first_line(rain, "en-GB"), "Rain fell on the town all night.");
  EXPECT_EQ(first_line("这条河的水位涨了一米。", "zh-hant"), "zh>zh-Hant 这条河的水位涨了一米。");
}

TEST(Translate, TakesEachDocumentFromItsOwnLanguageAndKeepsWhatSucceeds) {
  const std::vector<Document> documents = {
      {.text = "The council closed the northern road because of the floods on Tuesday night."},
      {.text = "أغلقت البلدية الطريق الشمالي بسبب السيول التي اجتاحت المدينة مساء يوم الثلاثاء."},
      {.text =
           "Der Stadtrat hat die nördliche Straße wegen des Hochwassers am Dienstag gesperrt."}};
  Summary summary = summarize(documents, {.budget = {.sentences = 3}, .method = "lead"});
  const auto no_german = [](const Lines& lines, const std::string& from, const std::string& to) {
    if (from == "de") throw Error("no model");
    return label(lines, from, to);
  };
  EXPECT_THAT(translate(summary, {.to = "en", .translator = no_german}),
              ElementsAre("not translated from de to en: no model"));
  EXPECT_THAT(summary.warnings, ElementsAre("not translated from de to en: no model"));
  EXPECT_EQ(summary.sentences[0].translation, documents[0].text);
  EXPECT_EQ(summary.sentences[1].translation, "ar>en " + documents[1].text);
  EXPECT_EQ(summary.sentences[2].translation, std::nullopt);
}

class TranslateCli : public testing::Test, protected Sandbox {
 protected:
  TranslateCli() { write("a.txt", rain); }

  Outcome translate_with(const std::string& translator) const {
    return run("zubda a.txt -m lead -n 2 --translate-to es --translator " + translator);
  }
};

TEST_F(TranslateCli, ShowsEachTranslationBelowItsOriginal) {
  const Outcome outcome = translate_with("'apertium -u eng-spa'");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, testing::MatchesRegex("Rain fell on the town all night.\n"
                                                 "  → La lluvia [^\n]* la noche.\n"
                                                 "The river rose by a metre.\n"
                                                 "  → [^\n]*río[^\n]* un metro.\n"));
}

TEST_F(TranslateCli, FillsInTheLanguagesAndUsesNoShell) {
  const Outcome outcome = translate_with(R"('sed "s/^/{from} {to} $HOME; * /"')");
  EXPECT_THAT(outcome.out, HasSubstr("  → en es $HOME; * The river rose by a metre.\n"));
}

TEST_F(TranslateCli, DeliversTheSummaryWhenTheTranslatorFails) {
  for (const auto& [translator, cause] : std::vector<std::pair<std::string, std::string>>{
           {"no-such-translator", "the translator no-such-translator was not found"},
           {"'cat no-such-model'", "failed with status 1: cat: no-such-model"},
           {"'head -n 1'", "was given 2 lines and returned 1"},
           {"'sed p'", "was given 2 lines and returned 4"},
           {R"('tr a \377')", "not UTF-8"},
           {"yes", "printed far more than a translation"}}) {
    const Outcome outcome = translate_with(translator);
    EXPECT_EQ(outcome.status, 1) << translator;
    EXPECT_EQ(outcome.out, "Rain fell on the town all night.\nThe river rose by a metre.\n");
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
  }
}

TEST_F(TranslateCli, SaysHowToInstallTheDefaultTranslator) {
  const Outcome outcome = run("z=$(command -v zubda); PATH=$PWD $z a.txt -n 1 --translate-to es");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("pip install 'zubda[translate]'"));
  EXPECT_NE(outcome.out, "");
}

TEST_F(TranslateCli, RefusesBadUsageBeforeAnyWork) {
  for (const std::string flags :
       {"--translator cat", "--translate-to 12", "--translate-to und",
        "--translate-to es --translator ' '", "--translate-to es --translator 'sed \"p'"}) {
    const Outcome outcome = run("zubda a.txt " + flags);
    EXPECT_EQ(outcome.status, 2) << flags;
    EXPECT_EQ(outcome.out, "") << flags;
  }
}

TEST_F(TranslateCli, BatchStartsTheTranslatorOnceForManyRecords) {
  write("in.jsonl", R"({"id":  1, "text": "Rain fell all night."}
{"id":  2}
{"id":  3, "text": "The river rose."})"
                    "\n");
  const std::string batch = "zubda batch in.jsonl -l en --translate-to es --translator ";
  const Outcome numbered = run(batch + "'nl -w1 -s:'");
  EXPECT_THAT(numbered.out,
              testing::MatchesRegex(R"([^~]*"translation": "1:Rain fell all night."[^~]*)"
                                    R"("id": 2, "line": 2, "error"[^~]*)"
                                    R"("translation": "2:The river rose."[^~]*)"));
  const Outcome failed = run(batch + "false");
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.out, HasSubstr(R"("summary": "The river rose.")"));
  EXPECT_THAT(failed.out, HasSubstr(R"("warnings": ["not translated from en to es: )"));
}

}  // namespace
}  // namespace zubda::test
