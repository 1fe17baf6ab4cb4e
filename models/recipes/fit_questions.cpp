// Fits the ranker of sentences for a question, and prints its model file. See questions.sh.

#include <fmt/format.h>

#include <iterator>
#include <numeric>

#include "query/features.hpp"
#include "train/questions.hpp"

namespace zubda {
namespace {

Shortlist all_sentences(const Analysis& analysis, const Options& options) {
  const Question question(analysis, options);
  const Matches matches(analysis, question, options);
  if (matches.found.empty()) return {};
  const QueryFeatures features(analysis, question, matches);
  Shortlist shortlist{.sentences = std::vector<std::uint32_t>(analysis.sentences.size()),
                      .rows = features.rows,
                      .offsets = features.offsets};
  std::iota(shortlist.sentences.begin(), shortlist.sentences.end(), 0);
  return shortlist;
}

/// Each argument is FILE=TERMS.
void fit_questions(std::span<char*> arguments) {
  constexpr std::size_t folds = 3;
  std::string json;
  JsonWriter writer(json, 3);
  writer.begin_object().key("corpora").begin_array();
  std::vector<QuestionedText> texts;
  for (const std::string_view argument : arguments) {
    const std::filesystem::path file = argument.substr(0, argument.rfind('='));
    std::ranges::move(read_questions(file, "train"), std::back_inserter(texts));
    writer.begin_object().field("name", file.stem().string());
    writer.field("terms", argument.substr(argument.rfind('=') + 1)).end_object();
  }
  writer.end_array();
  const RankerTrainer trainer(texts, all_sentences);
  for (const auto& [corpus, kept] : trainer.cross_validate({}, folds)) {
    fmt::print(stderr, "{:<28}{:.1f}% kept in cross-validation\n", corpus, 100 * kept);
  }
  trainer.fit({}).write(QueryFeatures::names, writer);
  writer.end_object();
  fmt::print("{}\n", json);
}

}  // namespace
}  // namespace zubda

int main(int argc, char** argv) try {
  zubda::fit_questions(std::span(argv, argc).subspan(1));
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
