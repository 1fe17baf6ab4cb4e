#include <fmt/format.h>

#include "flood.hpp"
#include "support/summaries.hpp"
#include "zubda/read.hpp"
#include "zubda/train.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

/// 36 words. The content words that recur: banjir 4, mangsa 3, sungai 2, kampung 2, sekolah 2.
Document malay() {
  return read_bytes(R"(# Banjir di kampung

Banjir melanda kampung itu. Air sungai naik dan banjir merebak. Cuaca esok cerah.

Apakah banjir akan surut? **Mangsa** berpindah ke sekolah.

## Bantuan mangsa

Mangsa banjir menerima makanan di sekolah. "Sungai itu mengancam mangsa kampung," kata pegawai daerah tempatan.
)",
                    "banjir.md");
}

std::string model_with(std::string_view settings, std::string_view frequencies) {
  return fmt::format(R"({{"format":"zubda-model","version":1,"method":"estsum",)"
                     R"("parameters":{{"settings":{},"frequencies":{}}}}})",
                     settings, frequencies);
}

Summary explained(decltype(Options::settings) settings = {}, std::optional<Model> model = {}) {
  Options options = listing("estsum", std::move(settings));
  options.language = "ms";
  // Without the built-in table of frequencies, the weights can be worked out by hand.
  options.model = model ? std::move(model) : Model::parse(model_with("{}", "{}"));
  return summarize(malay(), options);
}

/// Equation 3.
std::vector<double> percentages(std::vector<double> scores, double total) {
  for (double& score : scores) score *= 100 / total;
  return scores;
}

// The ten most frequent words are those five, and the first five others: melanda, air, naik,
// merebak and cuaca. The pre-filter here takes nine, which drops the third sentence.
//
//      position        format        keywords (banjir, kampung and mangsa count twice)
//   1  10 + 7 = 17     5             8 + 1 + 4 = 13
//   2  8 + 4 = 12      5             1 + 2 + 1 + 8 + 1 = 13
//   3  dropped
//   4  7               question: 0   8 + 1 = 9
//   5  4               bold: 13      6 + 1 + 2 = 9
//   6  7 + 5 = 12      5             6 + 8 + 1 + 1 + 2 = 18
//   7  4               quoting: 1    2 + 1 + 6 + 4 + 1 + 1 + 1 + 1 = 17
TEST(EstSum, MalayExample) {
  const Summary summary = explained({{"prefilter", "9"}});
  EXPECT_THAT(feature_of(summary, "position"), are_near(percentages({17, 12, 0, 7, 4, 12, 4}, 56)));
  EXPECT_THAT(feature_of(summary, "format"), are_near(percentages({5, 5, 0, 0, 13, 5, 1}, 29)));
  EXPECT_THAT(feature_of(summary, "keywords"),
              are_near(percentages({13, 13, 0, 9, 9, 18, 17}, 79)));
  EXPECT_THAT(scores_of(summary),
              are_near({22.3305, 18.7591, -1, 7.2785, 23.0667, 20.0249, 8.5403}));
  // 30% of 36 words is 10: sentences 5 and 1 take eight, and no other fits.
  EXPECT_EQ(summary.text, "Banjir melanda kampung itu. Mangsa berpindah ke sekolah.");
}

TEST(EstSum, TablesAndWeightsAreSettings) {
  const Summary summary = explained({{"alpha", "1"},
                                     {"beta", "0"},
                                     {"gamma", "0"},
                                     {"prefilter", "0"},
                                     {"article", "0,0,6"},
                                     {"paragraph", ""},
                                     {"subtitle", "1, 3"}});
  EXPECT_THAT(scores_of(summary), are_near({0, 0, 60, 0, 0, 10, 30}));
}

TEST(EstSum, PunctuationOfOtherScripts) {
  const Summary summary =
      summarize("هل فاض النهر؟\n\nצה\"ל פינה את הכפר.\n\n他说「河水很高」。\n\nThey cried (run!)",
                listing("estsum", {{"prefilter", "0"}}));
  EXPECT_THAT(feature_of(summary, "format"), are_near(percentages({0, 5, 1, 0}, 6)));
}

// Once in 36 words is 277.78 in 10,000. So banjir is now worth nothing, and sungai 1 and not 2.
TEST(EstSum, KeywordsAreWeighedAgainstGeneralFrequencies) {
  const Model model =
      Model::parse(model_with(R"({"prefilter":9})", R"({"ms":{"banjir":5000,"sungai":277.7778}})"));
  EXPECT_THAT(feature_of(explained({}, model), "keywords"),
              are_near(percentages({5, 4, 0, 1, 9, 10, 16}, 45)));
  EXPECT_GT(feature_of(explained({{"prefilter", "0"}}, model), "keywords")[2], 0);
}

// Each content word weighs 1, and those of the title and the subtitle 2.
TEST(EstSum, FlatKeywordsFollowThePaper) {
  EXPECT_THAT(feature_of(explained({{"prefilter", "9"}, {"keywords", "flat"}}), "keywords"),
              are_near(percentages({5, 6, 0, 3, 4, 7, 10}, 35)));
}

TEST(EstSum, EnglishAndMalayHaveBuiltInTables) {
  for (const auto& [language, text] : {std::pair{"en", "People said. Otters swam."},
                                       {"ms", "Orang berkata. Memerang berenang."}}) {
    const Summary summary =
        summarize(text, {.method = "estsum", .language = language, .all = true, .explain = true});
    const std::vector<double> keywords = feature_of(summary, "keywords");
    EXPECT_LT(keywords[0], keywords[1]) << language;
  }
}

TEST(EstSum, BadSettingsAndDamagedModelsAreRefused) {
  for (const auto& [name, value] :
       std::vector<std::pair<std::string, std::string>>{{"article", "1,x"},
                                                        {"article", "-1"},
                                                        {"paragraph", repeated("1,", 21)},
                                                        {"format", "5,8"}}) {
    const Options options{.method = "estsum", .settings = {{name, value}}};
    EXPECT_THAT([&] { validate(options); }, ThrowsMessage<UsageError>(HasSubstr("expected")));
  }
  for (const std::string& json :
       {model_with(R"({"alpha":-1})", "{}"), model_with(R"({"format":[1]})", "{}"),
        model_with(R"({"delta":1})", "{}"), model_with("{}", R"({"ms":{"air":-1}})"),
        model_with("{}", "[]")}) {
    EXPECT_THAT([&] { Model::parse(json); }, ThrowsMessage<Error>(HasSubstr("damaged"))) << json;
  }
}

/// Both extracts of each text have its third sentence, and one has its first.
std::vector<Example> third_is_best() {
  std::vector<Example> examples;
  for (const char* crop : {"padi", "getah", "lada", "kopi"}) {
    const std::string first = "Pasar dibuka awal pagi.";
    const std::string third = fmt::format("Harga {} melonjak mendadak.", crop);
    examples.push_back({.documents = {{.text = fmt::format("{} Pembeli beratur panjang sekali. {}",
                                                           first, third)}},
                        .references = {third, fmt::format("{} {}", first, third)}});
  }
  return examples;
}

TEST(EstSumTraining, FitsThePositionTableAndCountsWords) {
  TrainOptions options{.options = {.budget = {.sentences = 1},
                                   .method = "estsum",
                                   .settings = {{"paragraph", "0"}},
                                   .language = "ms",
                                   .stemming = Stemming::none}};
  const Model model = train(third_is_best(), options);
  std::string json = model.json();
  std::erase_if(json, [](char byte) { return byte == ' ' || byte == '\n'; });
  EXPECT_THAT(json, HasSubstr(R"("article":[5,0,10],"paragraph":[0],"subtitle":[5])"));
  // Once in 12 words; a word of one text alone is not general.
  EXPECT_THAT(json, HasSubstr(R"("harga":833.33)"));
  EXPECT_THAT(json, Not(HasSubstr("padi")));

  const Example example = third_is_best().front();
  EXPECT_THAT(texts_of(summarize(example.documents, options.options)),
              ElementsAre("Pasar dibuka awal pagi."));
  options.threads = 1;
  EXPECT_EQ(train(third_is_best(), options).json(), model.json());
  options.options.model = model;
  EXPECT_EQ(summarize(example.documents, options.options).text, example.references.front());
}

// The references are the bold sentences, which stand last.
TEST(EstSumTraining, FitsTheWeights) {
  const Document document =
      read_bytes("Pasar dibuka. Pasar sibuk. Pasar **ditutup** awal.", "a.md");
  const std::vector<Example> examples = {
      {.documents = {document}, .references = {"Pasar ditutup awal."}}};
  Options options{.budget = {.sentences = 1},
                  .method = "estsum",
                  .settings = {{"article", "10"}, {"paragraph", ""}},
                  .language = "ms"};
  EXPECT_EQ(summarize(document, options).text, "Pasar dibuka.");
  options.model = train(examples, {.options = options});
  EXPECT_EQ(summarize(document, options).text, "Pasar ditutup awal.");
}

}  // namespace
}  // namespace zubda::test
