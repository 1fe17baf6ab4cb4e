#include "zubda/evaluate.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "eval/ranking.hpp"
#include "eval/reference_budget.hpp"
#include "eval/resampling.hpp"
#include "render/escape.hpp"
#include "support/program.hpp"
#include "zubda/corpus.hpp"
#include "zubda/summarize.hpp"

namespace zubda {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

constexpr const char* story =
    "Rain fell all night. Roads were closed early. Power returned by noon.";
constexpr const char* rows =
    R"({"id": "a", "text": "Rain fell. Roads closed.", "references": ["Rain fell."], "split": "train"}

{"id": "b", "text": " ", "references": ["Rain fell."], "split": "train"}
{"id": "c", "text": "Rain fell.", "references": [" "], "split": "dev"}
not JSON
{"documents": ["Snow fell.", "Schools shut."], "summary": "Schools shut.", "split": "dev"}
)";

Example example_with(const std::string& reference) {
  return {.documents = {{.text = story}}, .references = {reference}};
}

Estimate estimate(const MethodResult& result, std::string_view measure,
                  std::string_view statistic) {
  const auto found = std::ranges::find_if(result.estimates, [&](const Estimate& each) {
    return each.measure == measure && each.statistic == statistic;
  });
  return result.estimates.at(found - result.estimates.begin());
}

TEST(Corpus, ReportsBadRowsByLineAndKeepsTheRest) {
  const test::Sandbox sandbox;
  const auto file = sandbox.write("news.jsonl", rows);
  const Corpus corpus = read_corpus(file);
  ASSERT_EQ(corpus.examples.size(), 2);
  EXPECT_EQ(corpus.examples[0].corpus, "news");
  EXPECT_EQ(corpus.examples[1].documents.size(), 2);
  EXPECT_THAT(corpus.examples[1].references, ElementsAre("Schools shut."));
  EXPECT_THAT(corpus.problems, ElementsAre(HasSubstr("line 3: the row has no text"),
                                           HasSubstr("line 4: the row has no reference"),
                                           HasSubstr("line 5: not valid JSON")));
  EXPECT_EQ(read_corpus(file, {.split = "dev"}).examples.at(0).id, "line 6");
}

TEST(Corpus, NamesTheSplitsThatThereAre) {
  const test::Sandbox sandbox;
  const auto file = sandbox.write("news.jsonl", R"({"split": "dev"})");
  EXPECT_THAT([&] { read_corpus(file, {.split = "test"}); },
              ThrowsMessage<Error>(HasSubstr(R"(the rows have "dev")")));
}

TEST(Corpus, PairsTheFilesOfAFolderByName) {
  const test::Sandbox sandbox;
  sandbox.run(
      "mkdir -p c/documents/flood c/references/v1.2; cd c; for f in "
      "documents/{flood/1,flood/2,v1.2,alone}.txt"
      " references/{flood.a,flood.b,v1.2/x,stray}.txt; do echo $f > $f; done; touch "
      "documents/.hidden");
  const Corpus corpus = read_corpus(sandbox.path("c/"));
  ASSERT_EQ(corpus.examples.size(), 2);
  EXPECT_EQ(corpus.examples[0].corpus, "c");
  EXPECT_EQ(corpus.examples[0].documents.size(), 2);
  EXPECT_THAT(corpus.examples[0].references,
              ElementsAre("references/flood.a.txt\n", "references/flood.b.txt\n"));
  EXPECT_THAT(corpus.examples[1].references, ElementsAre("references/v1.2/x.txt\n"));
  EXPECT_THAT(corpus.problems, ElementsAre(EndsWith("there is no document named stray"),
                                           EndsWith("alone.txt: there is no reference")));
}

TEST(ReferenceBudget, IsTheMeanLengthWithAFloor) {
  const Example english{.references = {"Rain fell. Roads closed. Power failed.", "Rain fell."}};
  EXPECT_EQ(reference_budget(english).words, 4);
  EXPECT_EQ(reference_budget(english, 50).words, 50);
  EXPECT_EQ(reference_sentences(english).sentences, 2);
  const Example japanese{.references = {"昨日は雨が降りました。"}};
  EXPECT_EQ(reference_budget(japanese).chars, 11);
  EXPECT_EQ(reference_budget(japanese, 50).chars, 100);
}

TEST(Resampling, ThePairedTestIsExactOnFewRows) {
  // Of the 16 ways to sign 1, 2, 3 and 4, two sum to 10 or more in size, and four to 8 or more.
  const std::vector<std::vector<double>> one = {{1, -1, 0}, {2, 2, 0}, {3, 3, 0}, {4, 4, 0}};
  const std::vector<std::vector<double>> zeros(4, {0, 0, 0});
  EXPECT_THAT(paired_p_values(one, zeros, 100, 1), ElementsAre(0.125, 0.25, 1));
}

TEST(Resampling, AgreesWithTheBinomialDistribution) {
  std::vector<std::vector<double>> wins(100, {1});
  std::fill_n(wins.begin(), 40, std::vector<double>{0});
  const Interval interval = bootstrap_intervals(wins, 10'000, 1).front();
  EXPECT_NEAR(interval.low, 0.504, 0.011);
  EXPECT_NEAR(interval.high, 0.696, 0.011);
  // The sign test of 60 against 40.
  EXPECT_NEAR(paired_p_values(wins, std::vector(100, std::vector{0.5}), 10'000, 1).front(), 0.0569,
              0.008);
  EXPECT_THAT(assign_folds(5, 2, 1), testing::UnorderedElementsAre(0, 0, 0, 1, 1));
}

TEST(Ranking, FollowsEquations18To20) {
  std::vector<Post> posts(10);
  posts[0].grade = 2;
  for (const int index : {1, 2, 3}) posts[index].grade = 1;
  const RankingScore scored = score_ranking(posts, std::vector<std::size_t>{1, 9, 0, 2}, 30);
  EXPECT_DOUBLE_EQ(scored.ndcg, (1 + 2 / std::log2(3)) / (3 + 1 / std::log2(3)));
  EXPECT_DOUBLE_EQ(scored.accuracy.precision, 2.0 / 3);
  EXPECT_DOUBLE_EQ(scored.accuracy.recall, 0.5);
  EXPECT_DOUBLE_EQ(scored.accuracy.f, 4.0 / 7);
}

TEST(Evaluate, AveragesOverExamplesBesideTheOracle) {
  const std::vector examples = {example_with("Rain fell all night."),
                                example_with("Power returned by noon."), example_with(" ")};
  const Evaluation evaluation = evaluate(examples, {.methods = {"lead"}, .min_words = 0});
  EXPECT_EQ(evaluation.examples, 2);
  EXPECT_THAT(evaluation.problems, ElementsAre(HasSubstr("example 3: the row has no reference")));
  EXPECT_EQ(estimate(evaluation.methods.at(0), "rouge-2", "f"),
            (Estimate{"rouge-2", "f", 0.5, 0, 1}));
  EXPECT_EQ(estimate(evaluation.methods.at(1), "rouge-l", "recall"),
            (Estimate{"rouge-l", "recall", 1, 1, 1, 1}));
  EXPECT_EQ(evaluation.methods[0].words, 4);
}

TEST(Evaluate, ScoresWhatTheHookMakesOfASummary) {
  const Evaluation evaluation = evaluate(
      std::vector{example_with("Il a plu.")},
      {.methods = {"lead"}, .match_sentences = true, .rewrite = [](std::span<Summary> summaries) {
         if (summaries[0].text == "Rain fell all night.") summaries[0].text = "Il a plu.";
       }});
  ASSERT_EQ(evaluation.methods.size(), 1);
  EXPECT_EQ(estimate(evaluation.methods[0], "rouge-1", "f").mean, 1);
}

TEST(Evaluate, ReportsRisingProgressAndStopsWhenThatThrows) {
  const std::vector examples(100, example_with("Rain fell."));
  std::vector<double> shares;
  evaluate(examples, {.progress = [&](double done) { shares.push_back(done); }});
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_NEAR(shares.back(), 1, 1e-9);
  EXPECT_THROW(evaluate(examples, {.progress = [](double) { throw Error("stop"); }}), Error);
}

TEST(Evaluate, CrossValidationTestsEachExampleOnAModelOfTheOthers) {
  std::vector<Example> examples;
  for (const char* name : {"english", "english-2", "malay", "hebrew"}) {
    const std::string text = test::source_file(std::string("examples/") + name + ".txt");
    const Summary whole = summarize(text, {.all = true});
    examples.push_back({.documents = {{.text = text}},
                        .references = {whole.sentences.rbegin()[examples.size()].text}});
  }
  const Options muse{
      .budget = {.sentences = 2}, .method = "muse", .settings = {{"population", "20"}}};
  double sum = 0;
  for (std::size_t left_out = 0; left_out < examples.size(); ++left_out) {
    std::vector<Example> others = examples;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(left_out));
    Options fitted = muse;
    fitted.model = train(others, {.options = muse});
    sum += score(summarize(examples[left_out].documents, fitted).text,
                 examples[left_out].references)[0]
               .f;
  }
  EvaluationOptions options{.methods = {"muse", "lead"}, .options = muse, .folds = 4};
  const Evaluation evaluation = evaluate(examples, options);
  EXPECT_EQ(evaluation.methods[0].model, "cross-validated");
  EXPECT_DOUBLE_EQ(estimate(evaluation.methods[0], "rouge-1", "f").mean, sum / 4);
  options.threads = 1;
  EXPECT_EQ(evaluate(examples, options), evaluation);
}

TEST(Evaluate, RanksPostsBesideTheBaselines) {
  Example topic;
  for (int i = 0; i < 20; ++i) {
    topic.posts.push_back(
        {.text = fmt::format("flood road{0} bridge{0} closed{0}", i), .grade = 1});
  }
  const Evaluation evaluation = evaluate({&topic, 1});
  ASSERT_EQ(evaluation.methods.size(), 6);
  for (const MethodResult& method : evaluation.methods) {
    EXPECT_EQ(estimate(method, "mean", "ndcg").mean, 1) << method.method;
    EXPECT_EQ(estimate(method, "25%", "recall").mean, 0.25) << method.method;
  }
  EXPECT_THROW(evaluate(std::vector{topic, example_with("Rain.")}), Error);
}

TEST(Escape, TextStaysText) {
  EXPECT_EQ(escape_html("<a b='c'>&\""), "&lt;a b=&#39;c&#39;&gt;&amp;&quot;");
  EXPECT_EQ(csv_cell("plain"), "plain");
  EXPECT_EQ(csv_cell(" =1+1"), "' =1+1");
  EXPECT_EQ(csv_cell("@a,\"b\""), "\"'@a,\"\"b\"\"\"");
}

TEST(EvalCommand, WritesEachFormatWithNamesAsText) {
  const test::Sandbox sandbox;
  sandbox.write("=<b>.jsonl", rows);
  const std::string command = "zubda eval '=<b>.jsonl' -m lead -m 'mrmr clusters=2' -n 1 -f ";
  const test::Outcome csv = sandbox.run(command + "csv");
  EXPECT_EQ(csv.status, 1);
  EXPECT_THAT(csv.err, HasSubstr("line 4: the row has no reference"));
  EXPECT_THAT(csv.out, HasSubstr("\n'=<b>,2,lead,,rouge-1,f,0.500000,0.000000,1.000000,\n"));
  EXPECT_THAT(sandbox.run(command + "json").out,
              HasSubstr(R"("f": {"mean": 0.5, "low": 0, "high": 1})"));
  EXPECT_THAT(sandbox.run(command + "text").out, HasSubstr("0.5000  0.0000 to 1.0000"));
  EXPECT_THAT(sandbox.run(command + "html").out, AllOf(HasSubstr("<h1>=&lt;b&gt;: 2 examples"),
                                                       HasSubstr("<svg"), Not(HasSubstr("<b>"))));
}

TEST(EvalCommand, RefusesBadUsage) {
  const test::Sandbox sandbox;
  sandbox.write("c.jsonl", rows);
  for (const std::string flags :
       {"-m none", "-m lead --set clusters=2", "-m 'mrmr size=2'", "--folds 1", "-m muse --folds 3",
        "--baseline mead", "--statistic ndcg", "--measure bleu", "--resamples 0",
        "-n 1 --match sentences"}) {
    EXPECT_EQ(sandbox.run("zubda eval c.jsonl " + flags).status, 2) << flags;
  }
}

TEST(TrainCommand, WritesAModelThatTheOtherCommandsRead) {
  const test::Sandbox sandbox;
  sandbox.write("c.jsonl", rows);
  const std::string train =
      "zubda train c.jsonl --split dev --seed 5 --credit 'news=CC BY' -o m.json -m ";
  EXPECT_THAT(sandbox.run(train + "lead").err, HasSubstr("lead learns nothing"));
  EXPECT_THAT(sandbox.run(train + "muse").err, HasSubstr("line 4"));
  EXPECT_THAT(sandbox.read("m.json"), AllOf(HasSubstr(R"("seed": 5)"), HasSubstr("CC BY")));
  EXPECT_THAT(sandbox.run("zubda eval c.jsonl --model m.json -f csv").out, HasSubstr("muse,given"));
}

}  // namespace
}  // namespace zubda
