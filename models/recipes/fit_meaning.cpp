// Fits the two stages of ranking by meaning, and writes their model files. See
// questions_meaning.sh.

#include <fmt/format.h>
#include <fmt/os.h>

#include <algorithm>
#include <iterator>
#include <numeric>

#include "query/meaning_features.hpp"
#include "query/ranker.hpp"
#include "train/questions.hpp"

namespace zubda {
namespace {

/// Of each corpus. The networks are small, and running the encoder is most of the work.
constexpr std::size_t most_texts = 150;
constexpr std::size_t folds = 3;

MeaningFeatures features_of(const Analysis& analysis, const Options& options) {
  return {analysis, options, rank_by_words(analysis, options)};
}

class StageFitter {
 public:
  /// Each argument is FILE=TERMS.
  explicit StageFitter(std::span<char*> arguments) {
    JsonWriter writer(corpora_);
    writer.begin_array();
    for (const std::string_view argument : arguments) {
      const std::size_t sign = argument.rfind('=');
      std::vector<QuestionedText> read = read_questions(argument.substr(0, sign), "train");
      writer.begin_object().field("name", read.at(0).corpus);
      writer.field("terms", argument.substr(sign + 1)).end_object();
      read.resize(std::min(read.size(), most_texts));
      std::ranges::move(read, std::back_inserter(texts_));
    }
    writer.end_array();
  }

  Ensemble fit(const std::string& file, std::span<const std::string_view> names,
               const ShortlistMaker& make_shortlist) const {
    const RankerTrainer trainer(texts_, make_shortlist);
    for (const auto& [corpus, kept] : trainer.cross_validate({.networks = 1}, folds)) {
      fmt::print(stderr, "{}: {} keeps {:.1f}% in cross-validation\n", file, corpus, 100 * kept);
    }
    Ensemble model = trainer.fit({});
    std::string json;
    JsonWriter writer(json, 3);
    writer.begin_object().key("corpora").raw(corpora_);
    model.write(names, writer);
    writer.end_object();
    fmt::output_file(file).print("{}\n", json);
    return model;
  }

 private:
  std::string corpora_;
  std::vector<QuestionedText> texts_;
};

void fit_meaning(const std::string& folder, std::span<char*> corpora) {
  const StageFitter fitter(corpora);
  const Ensemble first = fitter.fit(
      folder + "/meaning-first.json", MeaningFeatures::first_names,
      [](const Analysis& analysis, const Options& options) {
        Shortlist all{.sentences = std::vector<std::uint32_t>(analysis.sentences.size())};
        std::iota(all.sentences.begin(), all.sentences.end(), 0);
        std::ranges::copy(features_of(analysis, options).first_rows(),
                          std::back_inserter(all.rows));
        return all;
      });
  fitter.fit(folder + "/meaning-second.json", MeaningFeatures::second_names,
             [&](const Analysis& analysis, const Options& options) {
               const MeaningFeatures features = features_of(analysis, options);
               const auto best = features.encode_best(first.scores(features.first_rows()));
               return Shortlist{best.sentences, best.rows};
             });
}

}  // namespace
}  // namespace zubda

int main(int argc, char** argv) try {
  if (argc < 3) throw zubda::UsageError("usage: fit_meaning FOLDER FILE=TERMS...");
  zubda::fit_meaning(argv[1], std::span(argv, argc).subspan(2));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
