#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "support/program.hpp"
#include "zubda/summarize.hpp"
#include "zubda/train.hpp"

namespace zubda::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::size_t sentences_a_story = 8;

/// How made-up stories are written, and which of a story's sentences is its summary.
struct Genre {
  std::string name{};
  /// When unset, any.
  std::optional<std::size_t> position{};
  /// Opens every sentence.
  std::string opener = "The";
  /// The summary alone has this word.
  std::string marker{};
};

std::vector<Example> stories(const Genre& genre, std::size_t count, std::uint64_t seed) {
  Random random(seed);
  std::vector<Example> examples(count);
  for (Example& example : examples) {
    const std::size_t wanted = genre.position.value_or(random.below(sentences_a_story));
    example = {.corpus = genre.name, .documents = {{}}};
    for (std::size_t s = 0; s < sentences_a_story; ++s) {
      std::string sentence = genre.opener;
      for (int word = 0; word < 8; ++word) {
        const bool marks = s == wanted && word == 3 && !genre.marker.empty();
        sentence += marks ? " " + genre.marker : fmt::format(" w{}", random.below(5000));
      }
      example.documents[0].text += (sentence += " ended.") + " ";
      if (s == wanted) example.references = {sentence};
    }
  }
  return examples;
}

Options one_sentence() { return {.budget = {.sentences = 1}, .language = "en"}; }

void expect_to_know(const Model& model, const Genre& genre) {
  Options options = one_sentence();
  options.model = model;
  for (const Example& unseen : stories(genre, 5, 99))
    EXPECT_EQ(summarize(unseen.documents, options).text, unseen.references[0]) << genre.name;
}

Model from_scratch(const std::vector<Example>& examples) {
  Options options = one_sentence();
  options.settings = {{"start", "scratch"}};
  return train(examples, {.options = options});
}

TEST(AutoTraining, RefinesTheBuiltInModelOnAUsersOwnKindOfSummary) {
  const Genre ending{.position = sentences_a_story - 1};
  std::string report;
  TrainOptions options{.options = one_sentence(),
                       .report = [&](const std::string& line) { report += line; }};
  const std::vector<Example> examples = stories(ending, 25, 1);
  const Model model = train(examples, options);
  EXPECT_THAT(report, HasSubstr("training beat it"));
  expect_to_know(model, ending);
  options.threads = 1;
  options.report = nullptr;
  EXPECT_TRUE(train(examples, options).json() == model.json());
}

TEST(AutoTraining, LearnsAWordAndDoesNotStoreIt) {
  const Genre marked{.marker = "zugzwang"};
  const std::vector<Example> examples = stories(marked, 60, 1);
  for (const Model& model :
       {from_scratch(examples), train(examples, {.options = one_sentence()})}) {
    expect_to_know(model, marked);
    EXPECT_EQ(model.json().find(marked.marker), std::string::npos);
  }
}

TEST(AutoTraining, LearnsEachKindOfTextItsOwnWay) {
  const Genre report{.name = "report", .position = 2};
  const Genre diary{.name = "diary", .position = 6, .opener = "We said I"};
  std::vector<Example> examples = stories(report, 40, 1);
  std::ranges::copy(stories(diary, 40, 2), std::back_inserter(examples));
  const Model model = from_scratch(examples);
  EXPECT_THAT(model.json(), HasSubstr(R"("name": "diary")"));
  expect_to_know(model, report);
  expect_to_know(model, diary);
}

Summary scored_by(const std::optional<Model>& model) {
  return summarize(source_file("examples/english.txt"), {.model = model, .all = true});
}

TEST(AutoModel, IsTheSameCompiledInAndReadFromItsFile) {
  const Model model = Model::load(source_path("models/auto.json"));
  EXPECT_EQ(scored_by(model), scored_by(std::nullopt));
  EXPECT_LT(model.json().size(), 8'000'000);
}

/// Of one unit, in the last stage, with a weight for each of the features named.
Model hand_made(const std::vector<std::pair<std::string, int>>& weights) {
  const auto row = [](int first) {
    return fmt::format("[{},0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]", first);
  };
  const auto stage = [&](const std::vector<std::pair<std::string, int>>& inputs) {
    std::string names;
    std::string rows;
    for (const auto& [name, weight] : inputs) {
      names += fmt::format("{}\"{}\"", names.empty() ? "" : ",", name);
      rows += row(weight) + ",";
    }
    return fmt::format(R"({{"features":[{}],"hidden":[{}{}],"output":{}}})", names, rows, row(0),
                       row(1));
  };
  return Model::parse(fmt::format(
      R"({{"format":"zubda-model","version":2,"method":"auto","parameters":{{"terms":{0},"pairs":{0},"sentences":{1}}}}})",
      stage({}), stage(weights)));
}

TEST(AutoModel, KnowsFeaturesByNameAndWeighsTheMissingAtNothing) {
  const Model model = hand_made({{"second", 9}, {"first", 3}});
  EXPECT_EQ(scored_by(model), scored_by(hand_made({{"first", 3}, {"depth", 0}, {"second", 9}})));
  EXPECT_EQ(scored_by(model).sentences.at(1).score, 1);
  EXPECT_THAT([] { hand_made({{"charm", 1}}); },
              ThrowsMessage<Error>(HasSubstr("feature \"charm\"")));
  EXPECT_THAT([] { hand_made({{"first", 1}, {"first", 1}}); },
              ThrowsMessage<Error>(HasSubstr("repeated")));
}

TEST(AutoModel, IsRefusedIfDamagedOrNewer) {
  const std::string json = source_file("models/auto.json");
  for (const auto& [from, to, cause] : std::vector<std::array<std::string, 3>>{
           {R"("version": 2)", R"("version": 99)", "newer"},
           {R"("output": [)", R"("output": [1,)", "17 units"},
           {R"("pairs")", R"("pears")", R"("pairs" is missing)"},
           {R"("packed": ")", R"("packed": "A)", "too many"},
           {R"("packed": ")", R"("packed": "~)", "stray character"},
           {R"("packed": ")", R"("parked": ")", "too few"},
           {R"("word_slots": )", R"("word_slots": 99999999)", "too few"}}) {
    const std::string changed = std::string(json).replace(json.find(from), from.size(), to);
    EXPECT_THAT([&] { Model::parse(changed); }, ThrowsMessage<Error>(HasSubstr(cause)));
  }
  EXPECT_THROW(summarize("Text.", {.method = "lead", .model = Model::parse(json)}), UsageError);
}

}  // namespace
}  // namespace zubda::test
