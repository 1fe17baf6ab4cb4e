#include <gmock/gmock.h>

#include <string>

#include "support/program.hpp"
#include "zubda/summarize.hpp"

namespace zubda {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view filing =
    "Acme Company files this report under the Exchange Act. The company is a large accelerated "
    "filer. Sales of pumps rose by a tenth in the quarter. Shareholders brought a class action "
    "lawsuit against us in May, alleging fraud. We repurchased two million shares for $90 million. "
    "The company has its office in Ohio.";

Summary ask(std::string_view text, const std::string& query, std::size_t sentences = 1) {
  return summarize(text, {.budget = {.sentences = sentences}, .query = query, .meaning = true});
}

TEST(AskByMeaning, FindsAnAnswerInOtherWords) {
  EXPECT_THAT(ask(filing, "Is the company being sued?").text, HasSubstr("lawsuit"));
  EXPECT_THAT(ask(filing, "Did they buy back stock?").text, HasSubstr("repurchased"));
}

TEST(AskByMeaning, FindsAnAnswerInAnotherLanguage) {
  const Summary summary =
      ask(test::source_file("examples/arabic.txt"), "How much of the water does farming use?");
  EXPECT_THAT(summary.text, HasSubstr("أربعة أخماس"));
  EXPECT_THAT(summary.warnings, IsEmpty());
  EXPECT_THAT(ask(filing, "هل ارتفعت مبيعات المضخات؟").text, HasSubstr("pumps"));
}

TEST(AskByMeaning, FindsAnAnswerAmongMoreSentencesThanTheEncoderReads) {
  std::string text;
  for (const char* name : {"english", "malay", "english-2", "arabic", "hebrew"}) {
    text += test::source_file(std::string("examples/") + name + ".txt") + "\n";
  }
  text += filing;
  EXPECT_THAT(ask(text, "Wurde das Unternehmen von Aktionären verklagt?").text,
              HasSubstr("lawsuit"));
}

TEST(AskByMeaning, WarnsWhenNothingIsNear) {
  EXPECT_THAT(ask(filing, "How do penguins keep their eggs warm?").warnings,
              Contains(HasSubstr("nothing in the text is near")));
}

}  // namespace
}  // namespace zubda
