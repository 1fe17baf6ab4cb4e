// El-Fishawy, Hamouda, Attiya and Atef (2014), "Arabic summarization in Twitter social network".

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "methods/method.hpp"
#include "methods/model.hpp"
#include "methods/tweets/ranker.hpp"
#include "methods/tweets/variety.hpp"

namespace zubda {
namespace {

constexpr std::array settings = {
    Setting::choice("similarity", "dice|cosine|order", "How posts are compared to find rewordings"),
    Setting::number("threshold", "0.8", 0, 1,
                    "The similarity at which a post rewords a better one"),
    Setting::number("variety", "0", 0, 10,
                    "How much the first posts gain for telling something new"),
    Setting::number("voices", "0", 0, 10,
                    "With variety: how much they gain for what many others say"),
    Setting::number("match", "0.8", 0.7, 1, "The cross-correlation at which two words are one"),
    Setting::count("min_words", "3", 0, 100, "Posts with fewer content words come last"),
    Setting::choice("features", "paper|extended", "Training: the paper's, or the default model's"),
    Setting::count("trees", "1", 1, 100, "Training: how many trees are averaged (extended: 48)"),
    Setting::count("min_split", "4", 4, 1e6,
                   "Training: the fewest posts that a tree splits (extended: 2500)"),
    Setting::choice("prune", "yes|no", "Training: whether trees are pruned"),
    Setting::choice("smooth", "yes|no", "Training: whether leaves are blended with their parents"),
};

double given_or(const Settings& given, std::string_view name, double otherwise) {
  return given.is_given(name) ? given.number(name) : otherwise;
}

const Ranker& ranker_of(const Task& task) {
  if (task.model != nullptr) return static_cast<const Ranker&>(*task.model);
  static const Model built_in = built_in_model("tweets");
  return static_cast<const Ranker&>(built_in.parameters());
}

Similarity::Kind similarity_of(const Settings& given) {
  const auto* const name = std::ranges::find(Similarity::names, given.text("similarity"));
  return static_cast<Similarity::Kind>(name - Similarity::names.begin());
}

Column by_sentence(const Topic& topic, const Column& by_row, double for_near_empty) {
  Column values(topic.analysis.sentences.size(), for_near_empty);
  for (std::size_t row = 0; row < by_row.size(); ++row)
    values[topic.words.sentence_of(row)] = by_row[row];
  return values;
}

/// Scores are in deviations, and may be negative, so a factor enters by its logarithm.
void weigh(Column& scores, const Column& worths) {
  constexpr double least_worth = 1e-9;
  for (std::size_t row = 0; row < scores.size(); ++row) {
    scores[row] += std::log(std::max(least_worth, worths[row]));
  }
}

void choose(const Task& task, Selection& selection) {
  const Settings& given = task.settings;
  const Ranker& ranker = ranker_of(task);
  const WordSettings words{
      given_or(given, "match", ranker.words.match),
      static_cast<std::size_t>(given_or(given, "min_words", ranker.words.fewest_words))};
  const Topic topic{task.analysis, task.posts, {task.analysis, words}};
  Column scores = ranker.score(topic, task.explain ? &selection.explanation : nullptr);
  for (Column& column : selection.explanation.columns) column = by_sentence(topic, column, 0);

  const Column worths = topic.column([&](std::size_t row) {
    return selection.weights().empty() ? 1 : selection.weights()[topic.words.sentence_of(row)];
  });
  weigh(scores, worths);
  const std::vector<std::uint32_t> original_rows =
      find_originals(topic, scores, similarity_of(given), given.number("threshold"));
  favour_variety(scores, topic, original_rows, worths,
                 {given_or(given, "variety", ranker.variety.terms),
                  given_or(given, "voices", ranker.variety.voices)});
  std::vector<std::uint32_t> originals(task.analysis.sentences.size());
  std::iota(originals.begin(), originals.end(), 0);
  for (std::size_t row = 0; row < scores.size(); ++row) {
    originals[topic.words.sentence_of(row)] = topic.words.sentence_of(original_rows[row]);
  }
  selection.set_originals(std::move(originals));
  selection.take_ranked(by_sentence(topic, scores, std::ranges::min(scores) - 1));
}

std::shared_ptr<const Parameters> load(Json json) {
  // A model's own settings have the same bounds as a user's.
  decltype(Options::settings) own;
  for (const char* name : {"match", "min_words", "variety"}) own[name] = json.at(name).dump();
  if (const auto voices = json.find("voices")) own["voices"] = voices->dump();
  const Settings checked("tweets", settings, std::move(own));
  return std::make_shared<const Ranker>(Ranker::read(json));
}

}  // namespace

extern constexpr Method tweets_method{
    .name = "tweets",
    .description = "A model tree ranks posts, in any dialect (El-Fishawy et al. 2014)",
    .choose = choose,
    .settings = settings,
    .load = load};

}  // namespace zubda
