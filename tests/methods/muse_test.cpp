#include <fmt/format.h>

#include <map>

#include "flood.hpp"
#include "support/program.hpp"
#include "support/summaries.hpp"
#include "zubda/train.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::SizeIs;
using testing::ThrowsMessage;

Summary metrics_of(decltype(Options::settings) settings, const Document& document = flood()) {
  return summarize(document, listing("muse", std::move(settings)));
}

std::string model_with(std::string_view parameters) {
  return fmt::format(R"({{"format":"zubda-model","version":1,"method":"muse","parameters":{}}})",
                     parameters);
}

/// Texts of one-off words, each with the longest sentence as its reference, wherever that stands.
std::vector<Example> longest_is_best() {
  std::vector<Example> examples(12);
  for (std::size_t e = 0; e < examples.size(); ++e) {
    std::string text;
    for (std::size_t s = 0; s < 6; ++s) {
      std::string sentence = "The";
      for (std::size_t w = 0; w < 3 + (s + e) % 6; ++w) sentence += fmt::format(" w{}x{}", s, w);
      text += sentence + ". ";
      if ((s + e) % 6 == 5) examples[e].references = {sentence};
    }
    examples[e].documents = {{.text = text}};
  }
  return examples;
}

TrainOptions training(decltype(Options::settings) settings = {}) {
  settings.emplace("population", "50");
  return {.options = {.budget = {.sentences = 1},
                      .method = "muse",
                      .settings = std::move(settings),
                      .language = "en"}};
}

// From the definitions, with Python's sets and NumPy's SVD and linear solver.
TEST(MuseMetrics, EachHasItsIndependentValue) {
  const std::map<std::string, std::vector<double>> expected = {
      {"POS_F", {1, 0.5, 0.3333, 0.25, 0.2}},
      {"POS_L", {1, 2, 3, 4, 5}},
      {"POS_B", {1, 0.5, 0.3333, 0.5, 1}},
      {"LEN_W", {7, 14, 12, 3, 12}},
      {"LEN_CH", {38, 74, 78, 18, 69}},
      {"TF", {2.4, 2.1111, 1.6364, 1, 2.25}},
      {"DEG", {3.4, 3.4444, 2.4545, 1.3333, 3}},
      {"PR", {1.6135, 1.4772, 1.0049, 0.3371, 1.3901}},
      {"TFISF", {5.1739, 11.4913, 10.9952, 3, 8.2648}},
      {"SVD", {6.4807, 13.5277, 11.9164, 3, 9.8995}},
      {"TITLE_O", {0.6, 0.4, 0.6, 0, 0.8}},
      {"TITLE_J", {0.4286, 0.2, 0.2308, 0, 0.4444}},
      {"TITLE_C", {0.6, 0.3721, 0.4045, 0, 0.6325}},
      {"D_COV_O", {0.6, 0.2857, 0.3636, 0, 0.625}},
      {"D_COV_J", {0.12, 0.08, 0.16, 0, 0.2}},
      {"D_COV_C", {0.4384, 0.2481, 0.3146, 0, 0.5455}},
      {"TITLE_E_O", {0.25, 0, 0.25, 0, 0.25}},
      {"TITLE_E_J", {0.1429, 0, 0.0769, 0, 0.1}},
      {"D_COV_E_O", {0, 0, 0.2, 0, 0.2857}},
      {"D_COV_E_J", {0, 0, 0.069, 0, 0.069}},
      {"GRASE", {0.2, 0.2222, 0.8182, 0, 0.125}},
      {"ML_TR", {2.0544, 0.9338, 0.8088, 0.6015, 0.6015}},
      {"LUHN", {1.5, 1.8, 2, 0, 2.5}},
      {"KEY", {10, 9, 11, 0, 15}},
      {"COV", {0.5, 0.5, 0.6667, 0, 0.8333}},
      {"LUHN_DEG", {4.1667, 5.7857, 10.0833, 1, 4.9}},
      {"KEY_DEG", {17, 21, 27, 2, 23}},
      {"COV_DEG", {0.2273, 7 / 22.0, 0.5, 0.0455, 7 / 22.0}},
      {"LUHN_PR", {1, 1, 0, 0, 1}},
      {"KEY_PR", {8.0675, 8.9891, 11.0539, 0, 11.1208}},
      {"COV_PR", {1, 0.5, 0.5, 0, 1}},
  };
  ASSERT_THAT(expected, SizeIs(31));
  const Summary together = metrics_of({{"stop_words", "drop"}});
  for (const auto& [name, values] : expected) {
    EXPECT_THAT(feature_of(together, name), are_near(values)) << name;
    EXPECT_THAT(feature_of(metrics_of({{"metrics", name}}), name), are_near(values)) << name;
  }
}

TEST(MuseMetrics, StopWordsCanCount) {
  // "the" occurs 7 times, "river" 4, "flood" and "bridge" 3.
  const Summary summary = metrics_of({{"metrics", "TF"}, {"stop_words", "keep"}});
  EXPECT_NEAR(feature_of(summary, "TF")[0], (7 + 4 + 3 + 1 + 7 + 1 + 3) / 7.0, 1e-9);
}

TEST(MuseMetrics, EachDocumentHasItsOwnPositionsAndTitle) {
  const std::vector<Document> documents = {{.text = "Cats purr. Dogs bark.", .title = "Dogs"},
                                           {.text = " "},
                                           {.text = "Owls hoot. Dogs dig. Owls fly."}};
  const Summary summary = summarize(documents, listing("muse", {{"metrics", "POS_B,TITLE_O"}}));
  EXPECT_THAT(feature_of(summary, "POS_B"), are_near({1, 1, 1, 0.5, 1}));
  EXPECT_THAT(feature_of(summary, "TITLE_O"), are_near({0, 1, 1, 0, 0.5}));
}

TEST(MuseMetrics, AreFiniteOnTextsWithAlmostNothingInThem) {
  for (const char* text :
       {"Word", "It is. So it was.", "go go go go", "... ?", "Tea. Tea. Rice."}) {
    for (const SummarySentence& sentence : metrics_of({}, {.text = text}).sentences) {
      EXPECT_THAT(sentence.features, SizeIs(31));
      for (const auto& [name, value] : sentence.features) {
        EXPECT_TRUE(std::isfinite(value)) << name << " of " << text;
      }
    }
  }
}

// LEN_W is 7, 14, 12, 3, 12 and POS_L 1 to 5, each scaled to run from 0 to 1.
TEST(Muse, OwnWeightsCombineScaledMetrics) {
  const Summary summary = metrics_of({{"weights", "len_w:2, POS_L:-1, KEY:0"}});
  EXPECT_THAT(scores_of(summary), are_near({8 / 11.0, 1.75, 18 / 11.0 - 0.5, -0.75, 7 / 11.0}));
  EXPECT_THAT(summary.sentences[0].features, ElementsAre(Pair("POS_L", 1), Pair("LEN_W", 7)));
}

TEST(Muse, ASubsetWeighsEvenlyAndTheBestTenHaveAModel) {
  EXPECT_EQ(scores_of(metrics_of({{"metrics", "POS_F,KEY"}})),
            scores_of(metrics_of({{"weights", "POS_F:1,KEY:1"}})));
  EXPECT_THAT(metrics_of({{"metrics", "best10"}}).sentences[0].features, SizeIs(10));
}

TEST(Muse, TheLanguageChoosesTheBuiltInModel) {
  for (const auto& [file, model] : {std::pair{"english", "en"},
                                    {"hebrew", "he"},
                                    {"arabic", "ar"},
                                    {"malay", "multilingual"}}) {
    const std::string text = source_file(fmt::format("examples/{}.txt", file));
    const Summary chosen = summarize(text, {.method = "muse"});
    EXPECT_EQ(chosen, summarize(text, {.method = "muse", .settings = {{"model", model}}}));
    EXPECT_EQ(chosen, summarize(text, {.model = Model::load(source_path(
                                           fmt::format("models/muse-{}.json", model)))}));
  }
  EXPECT_NE(scores_of(metrics_of({})), scores_of(metrics_of({{"model", "ar"}})));
}

TEST(Muse, BadSettingsNameTheCause) {
  for (const auto& [name, value, cause] :
       std::vector<std::array<std::string, 3>>{{"metrics", "POS_X", "unknown metric \"POS_X\""},
                                               {"metrics", ",", "no metric"},
                                               {"weights", "KEY", "\"KEY\" has no weight"},
                                               {"weights", "KEY:nan", "\"KEY\" has no weight"},
                                               {"weights", "KEY:0", "other than 0"},
                                               {"weights", "KEY:1,key:2", "two weights"},
                                               {"weights", "KEY:1e300", "beyond"}}) {
    const Options options{.method = "muse", .settings = {{name, value}}};
    EXPECT_THAT([&] { validate(options); }, ThrowsMessage<UsageError>(HasSubstr(cause)));
  }
  EXPECT_THROW(metrics_of({{"weights", "KEY:1"}, {"metrics", "COV"}}), UsageError);
}

TEST(Muse, DamagedModelsAreRefused) {
  EXPECT_NO_THROW(Model::parse(model_with(R"({"stop_words":false,"weights":{"KEY":1}})")));
  for (const char* parameters :
       {"[]", R"({"stop_words":false})", R"({"weights":{"KEY":1}})",
        R"({"stop_words":false,"weights":{}})", R"({"stop_words":false,"weights":{"KEY":"x"}})",
        R"({"stop_words":false,"weights":{"KEYS":1}})"}) {
    EXPECT_THAT([&] { Model::parse(model_with(parameters)); },
                ThrowsMessage<Error>(HasSubstr("damaged")))
        << parameters;
  }
}

TEST(MuseTraining, LearnsWhatTheReferencesPrefer) {
  const std::vector<Example> examples = longest_is_best();
  for (const char* fitness : {"rouge-1", "ROUGE-2", "rouge-l", "rouge-su4"}) {
    TrainOptions options = training({{"fitness", fitness}, {"metrics", "POS_F,POS_L,LEN_W"}});
    std::string told;
    options.report = [&](const std::string& line) { told = line; };
    options.options.model = train(examples, options);
    EXPECT_THAT(told, HasSubstr("1.0000"));
    for (const Example& example : examples) {
      EXPECT_EQ(summarize(example.documents, options.options).text, example.references[0] + ".");
    }
  }
}

TEST(MuseTraining, RefusesAnUnknownMeasure) {
  EXPECT_THAT([] { train(longest_is_best(), training({{"fitness", "bleu"}})); },
              ThrowsMessage<UsageError>(HasSubstr("expected rouge-1")));
}

TEST(MuseTraining, DependsOnTheSeedAndNotOnTheThreads) {
  const std::vector<Example> examples = longest_is_best();
  TrainOptions options = training();
  std::vector<double> shown;
  options.progress = [&](double done) { shown.push_back(done); };
  options.threads = 1;
  const Model model = train(examples, options);
  EXPECT_TRUE(std::ranges::is_sorted(shown));
  EXPECT_EQ(shown.back(), 1);
  options.threads = 3;
  EXPECT_EQ(train(examples, options).json(), model.json());
  options.seed = 2;
  EXPECT_NE(scores_of(summarize(flood(), {.model = train(examples, options)})),
            scores_of(summarize(flood(), {.model = model})));
}

TEST(MuseTraining, NamesAnUnusableExample) {
  std::vector<Example> examples = longest_is_best();
  examples[4].references.clear();
  EXPECT_THAT([&] { train(examples, training()); }, ThrowsMessage<Error>(HasSubstr("example 5")));
}

}  // namespace
}  // namespace zubda::test
