#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <future>

#include "base/unicode.hpp"
#include "support/program.hpp"
#include "support/summaries.hpp"
#include "text/words.hpp"
#include "zubda/analyzed_text.hpp"
#include "zubda/posts.hpp"

namespace zubda::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

const std::string mill =
    "The valley has been farmed for many centuries. Its soil is deep and its winters are mild.\n\n"
    "Marta Lind ran the village school for decades. She restored the old windmill after a storm. "
    "The work took three summers of hard labour.\n\n"
    "A ferry crosses the river twice a day. Tickets are sold at the bakery near the quay.";

Summary ask(std::string_view text, std::string query, Budget budget = {.sentences = 1}) {
  return summarize(text, {.budget = std::move(budget), .query = std::move(query)});
}

Document of_blocks(const std::vector<std::pair<Block::Kind, std::string>>& blocks) {
  Document document;
  for (const auto& [kind, text] : blocks) {
    document.blocks.push_back({{document.text.size(), document.text.size() + text.size()}, kind});
    (document.text += text) += '\n';
  }
  return document;
}

Document shop() {
  using enum Block::Kind;
  return of_blocks({{paragraph, "The shop had a busy year and opened two branches."},
                    {header, "Item | 2023 | 2024"},
                    {row, "Revenue | 410 | 520"},
                    {row, "Net income | 31 | 47"},
                    {paragraph, "To install the till, run:"},
                    {code, "```sh\npip install till\ntill --setup\n```"},
                    {paragraph, "Staff numbers stayed the same all year."}});
}

TEST(Questions, TheQuestionWordPicksTheKindOfAnswer) {
  const std::string text =
      "The town lies on a wide river. The bridge was built with great care. The bridge was built "
      "in 1874. The bridge was built by Anna Moreau. The bridge was built because ferries sank.";
  EXPECT_THAT(ask(text, "When was the bridge built?").text, HasSubstr("1874"));
  EXPECT_THAT(ask(text, "Why was the bridge built?").text, HasSubstr("because"));
  const std::string farm =
      mill + "\n\nThe goats are kept in a barn. The farm keeps 40 goats in all.";
  EXPECT_THAT(ask(farm, "How many goats are kept?").text, HasSubstr("40"));
}

TEST(Questions, AnAnswerComesWithThePersonThatItSpeaksOf) {
  const Summary summary = ask(mill, "Who restored the windmill?", {.sentences = 2});
  EXPECT_THAT(texts_of(summary), ElementsAre("Marta Lind ran the village school for decades.",
                                             "She restored the old windmill after a storm."));
  EXPECT_EQ(summary.sentences[1].answers, true);
  EXPECT_THAT(summary.warnings, IsEmpty());
}

TEST(Questions, FillingIsMarkedAndComesFromNearTheAnswer) {
  const Summary summary = ask(mill, "How often does the ferry cross the river?", {.sentences = 2});
  ASSERT_THAT(texts_of(summary), ElementsAre(HasSubstr("ferry"), HasSubstr("Tickets")));
  EXPECT_EQ(summary.sentences[0].answers, true);
  EXPECT_EQ(summary.sentences[1].answers, false);
  EXPECT_THAT(summarize(mill).sentences, Each(Field(&SummarySentence::answers, std::nullopt)));
}

TEST(Questions, TheBudgetIsSpent) {
  const std::string text = source_file("examples/english.txt");
  EXPECT_GE(count_words(ask(text, "What do the farmers say?", {.words = 150}).text), 135U);
  EXPECT_THAT(ask(text, "farmers", {.ratio = 1}).sentences, SizeIs(sentences_of(text).size()));
}

TEST(Questions, AGuessIsCalledOne) {
  EXPECT_THAT(ask(mill, "Was the ferry hijacked by smugglers?").warnings,
              ElementsAre(HasSubstr(R"("hijacked" or "smugglers")")));
  for (const std::string query : {"متى تعبر العبارة النهر؟", "???"}) {
    const Summary foreign = ask(mill, query);
    EXPECT_THAT(foreign.warnings, ElementsAre(HasSubstr("no sentence matches")));
    EXPECT_EQ(foreign.text, summarize(mill, {.budget = {.sentences = 1}}).text);
    EXPECT_EQ(foreign.sentences.front().answers, false);
  }
}

TEST(Questions, EachDocumentIsSearchedInItsOwnLanguage) {
  const std::vector<Document> documents = {
      {.text = source_file("examples/english.txt") + "\nThe tallest giraffe was hiding."},
      {.text = source_file("examples/arabic.txt") + "\nثار بركان الجزيرة مرتين في الربيع."},
      {.text = source_file("examples/malay.txt") + "\nSeorang nenek melukis gambar itu."}};
  for (const auto& [query, word] :
       {std::pair{"giraffes", "giraffe"}, {"والبركان", "بركان"}, {"dilukis", "melukis"}}) {
    const Summary summary = summarize(documents, {.budget = {.sentences = 1}, .query = query});
    EXPECT_THAT(summary.text, HasSubstr(word));
    EXPECT_THAT(summary.warnings, IsEmpty());
  }
}

TEST(Questions, WordsMatchBeyondTheirStems) {
  const auto finds = [](const std::string& others, const std::string& answer, std::string query) {
    return ask(others + ' ' + answer, std::move(query)).text == answer;
  };
  EXPECT_TRUE(finds(mill, "Parliament met in the spring.", "parliment"));
  EXPECT_TRUE(
      finds("ذهب الولد إلى السوق صباحا. اشترى خبزا وحليبا.", "زرع الفلاح أرضه قمحا.", "المزروعات"));
  EXPECT_TRUE(finds("오늘은 날씨가 아주 좋다. 아이들이 공원에서 논다.", "도서관은 아홉 시에 연다.",
                    "도서관이 언제 여나요?"));
  EXPECT_TRUE(
      finds("今天天气很好。孩子们在公园里玩。", "图书馆九点开门。", "图书馆什么时候开门？"));
  EXPECT_THAT(ask("It cost 12500 pounds. It was red.", "12501").warnings, SizeIs(1));
}

TEST(Questions, AHeadingSpeaksForItsSection) {
  const std::string text =
      "# Guide\n\n## Delivery\n\nParcels leave the depot within 2 days.\n\n"
      "## Refunds\n\nMoney goes back to the card within 14 days.\n\n"
      "## Repairs\n\nMended goods come home within 30 days.\n";
  EXPECT_THAT(ask(text, "How many days do refunds take?").text, HasSubstr("14"));
}

TEST(Questions, ATopicIsCoveredWithoutRepeats) {
  const std::string text = mill +
                           "\n\nRising fuel prices are a risk to the budget. "
                           "The budget is at risk from rising prices of fuel. "
                           "Late payments by tenants put the budget at risk.";
  for (const MethodInfo& method : methods()) {
    const Summary summary = summarize(
        text, {.budget = {.sentences = 2}, .method = method.name, .query = "budget risks"});
    EXPECT_THAT(texts_of(summary), ElementsAre(HasSubstr("fuel"), HasSubstr("tenants")))
        << method.name;
  }
}

TEST(Questions, GroupsDoNotCrowdOutTheAnswer) {
  const std::vector<Document> documents = {{.text = source_file("examples/english.txt")},
                                           {.text = source_file("examples/english-2.txt")},
                                           {.text = mill}};
  for (const GroupBy by : {GroupBy::document, GroupBy::topic}) {
    const Summary summary = summarize(
        documents, {.budget = {.sentences = 1}, .query = "Who restored the windmill?", .by = by});
    EXPECT_EQ(summary.text, "She restored the old windmill after a storm.");
    EXPECT_THAT(summary.groups.at(summary.sentences.at(0).group.value_or(9)).members,
                ElementsAre(2));
  }
}

TEST(Questions, AMarkdownTableAndCodeAnswerOnTheCommandLine) {
  const std::string markdown =
      "The shop had a busy year.\n\n| Item | 2024 |\n|---|---|\n| Revenue | 520 |\n| Net income | "
      "47 |\n\n"
      "To install it, run:\n\n```sh\npip install till\ntill --setup\n```\n";
  for (const std::string format : {"markdown", "text"}) {
    const auto printed = [&](const std::string& query, const std::string& count) {
      return Sandbox()
          .run(fmt::format("zubda --input-format {} -q '{}' -n {}", format, query, count), markdown)
          .out;
    };
    EXPECT_THAT(printed("net income", "1"),
                testing::ContainsRegex("^[| ]*Item . 2024[| ]*\n[| ]*Net income . 47[| ]*\n$"));
    EXPECT_THAT(printed("how to install", "2"),
                HasSubstr("```sh\npip install till\ntill --setup\n```\n"));
  }
}

TEST(Questions, PostsAnswer) {
  const std::vector<Post> posts = {{"Terrible scenes downtown tonight as the water keeps rising"},
                                   {"The shelter at Oak school is open and has spare beds"},
                                   {"Power is out across the north side after the flood"}};
  const Summary summary = summarize_posts(posts, {.query = "Which shelter is open?"});
  EXPECT_EQ(summary.sentences.front().document, 1U);
  EXPECT_EQ(std::ranges::count(summary.sentences, true, &SummarySentence::answers), 1);
}

TEST(Questions, ARowComesWithItsHeaderOnceAndWithinTheBudget) {
  const auto asked = [](std::string query, Budget budget) {
    return summarize(shop(), {.budget = std::move(budget), .query = std::move(query)});
  };
  const Summary one = asked("net income 2024", {.sentences = 1});
  EXPECT_EQ(one.text, "Item | 2023 | 2024 Net income | 31 | 47");
  EXPECT_EQ(one.sentences.front().header, "Item | 2023 | 2024");
  EXPECT_EQ(asked("revenue and net income", {.words = 16}).text,
            "Item | 2023 | 2024 Revenue | 410 | 520 Net income | 31 | 47");
  EXPECT_THAT(asked("revenue and net income", {.words = 15}).sentences, SizeIs(1));
}

TEST(Questions, CodeComesWholeWithItsLines) {
  const Summary summary =
      summarize(shop(), {.budget = {.sentences = 2}, .query = "how to install"});
  EXPECT_EQ(summary.text, "To install the till, run:\n```sh\npip install till\ntill --setup\n```");
}

TEST(Questions, AnAnswerThatIsTooLongIsCutAtAClauseOrNamed) {
  const auto with = [](const char* mark) {
    return fmt::format(
        "{} The tenant must return every key to the landlord on the last day{} the landlord then "
        "inspects the rooms, reads the meters and repays the deposit in full.",
        mill, mark);
  };
  const std::string query = "When must the tenant return the keys?";
  const Summary cut = ask(with(";"), query, {.words = 20});
  EXPECT_EQ(cut.text, "The tenant must return every key to the landlord on the last day;");
  EXPECT_TRUE(cut.sentences.front().truncated);
  EXPECT_THAT(ask(with(" and"), query, {.words = 20}).warnings, ElementsAre(HasSubstr("29 words")));
}

RC_GTEST_PROP(Questions, TheJoinedTextKeepsEveryBudget, ()) {
  const auto query =
      *rc::gen::element<std::string>("net income", "revenue in 2023?", "install", "shop", "zebra");
  const auto limit = *rc::gen::inRange<std::size_t>(1, 120);
  const auto text = [&](Budget budget) {
    return summarize(shop(), {.budget = std::move(budget), .query = query}).text;
  };
  RC_ASSERT(count_words(text({.words = limit})) <= limit);
  RC_ASSERT(count_chars(text({.chars = limit})) <= limit);
  RC_ASSERT(text({.units = limit, .length = &std::string_view::size}).size() <= limit);
}

TEST(Questions, ExplainingChangesNoChoice) {
  Options options{.budget = {.sentences = 2}, .query = "Who restored the windmill?"};
  const Texts plain = texts_of(summarize(mill, options));
  options.explain = true;
  const Summary explained = summarize(mill, options);
  EXPECT_EQ(texts_of(explained), plain);
  EXPECT_THAT(explained.sentences[1].features,
              Contains(testing::Pair("query_share", testing::DoubleNear(1, 1e-6))));
}

TEST(AnalyzedText, GivesWhatSummarizeGivesFromAnyThread) {
  const std::vector<Document> documents = {shop(), {.text = mill}};
  const auto stop_words = std::make_shared<const WordSet>(WordSet{"ferry"});
  const std::vector<Options> all_options = {{},
                                            {.query = "net income"},
                                            {.query = "ferries"},
                                            {.query = "ferries", .stemming = Stemming::none},
                                            {.language = "de", .query = "restoring"},
                                            {.query = "ferry school", .stop_words = stop_words},
                                            {.method = "mrmr", .query = "zebra"}};
  const AnalyzedText text(documents);
  std::vector<std::future<Summary>> results;
  results.reserve(all_options.size());
  for (const Options& options : all_options) {
    results.push_back(std::async(std::launch::async, [&] { return text.summarize(options); }));
  }
  for (std::size_t i = 0; i < results.size(); ++i) {
    EXPECT_EQ(results[i].get(), summarize(documents, all_options[i])) << i;
    EXPECT_EQ(text.summarize(all_options[i]), summarize(documents, all_options[i])) << i;
  }
}

}  // namespace
}  // namespace zubda::test
