// Litvak, Last and Friedman (2010): MUSE, a linear combination of 31 metrics, whose weights a
// genetic algorithm finds.

#include <algorithm>
#include <array>

#include "methods/linear.hpp"
#include "methods/method.hpp"
#include "methods/model_shelf.hpp"
#include "methods/muse/weights.hpp"

namespace zubda {
namespace {

using namespace muse;

constexpr std::array settings = {
    Setting::text(
        "metrics", "all", "all, best10, or names such as POS_F,KEY",
        [](std::string_view text) { parse_subset(text); }, "The metrics to use, or to train"),
    Setting::text(
        "weights", "", "names and numbers such as POS_F:2,KEY:-0.5",
        [](std::string_view text) { parse_weights(text); },
        "Your own weights, in place of a model"),
    Setting::choice("model", "auto|multilingual|en|he|ar",
                    "The built-in model; auto goes by the text's language"),
    Setting::choice("stop_words", "drop|keep", "Whether function words count; a model has its own"),
    fitness_setting,
    statistic_setting,
    Setting::count("population", "500", 10, 5000, "Training: the individuals in a generation"),
    Setting::count("generations", "30", 1, 1000, "Training: the most generations"),
    Setting::count("patience", "1", 1, 1000, "Training: stop after so many without a gain"),
    Setting::number("mutation", "0.03", 0, 1, "Training: the chance that a weight is altered"),
};

/// Null if there is no model for the name.
const Trained* built_in(std::string_view name) {
  static ModelShelf<Trained> shelf("muse");
  return shelf.find(name);
}

/// The model to follow: null for weights that the settings give.
const Trained* model_of(const Task& task, const Subset& subset) {
  if (task.settings.is_given("weights")) return nullptr;
  if (task.model != nullptr) return static_cast<const Trained*>(task.model);
  if (task.settings.text("model") != "auto") return built_in(task.settings.text("model"));
  static const Subset best_ten = parse_subset("best10");
  if (subset == best_ten) return built_in("best10");
  // Weights that were fitted together mean little apart, so any other subset weighs evenly.
  if (!subset.all()) return nullptr;
  const Trained* const own = built_in(task.analysis.language);
  return own != nullptr ? own : built_in("multilingual");
}

void choose(const Task& task, Selection& selection) {
  const Subset subset = parse_subset(task.settings.text("metrics"));
  const Trained* const model = model_of(task, subset);
  Weights weights;
  weights.fill(1);
  if (model != nullptr) weights = model->weights;
  if (task.settings.is_given("weights")) weights = parse_weights(task.settings.text("weights"));
  const bool follows_model = model != nullptr && !task.settings.is_given("stop_words");

  TextModels text(task.analysis, follows_model ? model->words : words_setting(task.settings));
  Column scores(task.analysis.sentences.size());
  bool is_weighed = false;
  for (std::size_t index = 0; index < metric_count; ++index) {
    if (!subset[index] || weights[index] == 0) continue;
    Column values = metrics()[index].measure(text);
    if (task.explain) {
      selection.explanation.names.push_back(metrics()[index].name);
      selection.explanation.columns.push_back(values);
    }
    add_weighted(scores, scaled(std::move(values)), weights[index]);
    is_weighed = true;
  }
  if (!is_weighed) throw UsageError("none of the metrics named has a weight");
  selection.take_ranked(std::move(scores));
}

}  // namespace

extern constexpr Method muse_method{
    .name = "muse",
    .description = "31 metrics, weighted by a genetic algorithm (Litvak et al. 2010)",
    .choose = choose,
    .settings = settings,
    .load = [](Json parameters) -> std::shared_ptr<const Parameters> {
      return std::make_shared<const Trained>(parameters);
    }};

}  // namespace zubda
