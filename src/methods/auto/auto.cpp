#include "methods/auto/auto.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "methods/auto/features.hpp"
#include "methods/auto/flaws.hpp"
#include "methods/auto/search.hpp"
#include "methods/model.hpp"

namespace zubda {
namespace {

constexpr std::array settings = {
    Setting::choice("start", "built-in|scratch",
                    "In training: refine the built-in model, or begin afresh"),
    Setting::choice("compare", "yes|no", "In training: cross-validate against the built-in model"),
};

constexpr std::array<std::string_view, stages.size()> stage_names = {"terms", "pairs", "sentences"};

void append_weights(Json json, std::vector<float>& weights) {
  // Far above what training gives, and low enough that no score overflows.
  constexpr double largest = 1e4;
  const std::vector<double> numbers = json.numbers();
  if (numbers.size() != Network::units)
    throw Error(fmt::format("a row must have {} weights", Network::units));
  for (const double number : numbers) {
    if (std::abs(number) > largest)
      throw Error(fmt::format("the weight {} is out of range", number));
    weights.push_back(static_cast<float>(number));
  }
}

std::shared_ptr<const Parameters> load(Json json) {
  auto model = std::make_shared<AutoModel>();
  for (const Stage stage : stages) {
    const Json layers = json.at(stage_names[stage]);
    const std::vector<Json> rows = layers.at("hidden").array();
    if (rows.size() != feature_counts[stage] + 1) {
      throw Error(fmt::format("\"{}\" must have {} hidden rows", stage_names[stage],
                              feature_counts[stage] + 1));
    }
    for (const Json row : rows) append_weights(row, model->networks[stage].hidden);
    append_weights(layers.at("output"), model->networks[stage].output);
  }
  return model;
}

Explanation explanation_of(const Forecast& forecast, std::span<const Flaw> flaws) {
  Explanation explanation;
  explanation.columns.resize(feature_counts[sentence_stage]);
  describe(forecast, sentence_stage, [&](const FeatureRows& rows) {
    explanation.names.assign(rows.names.begin(), rows.names.end());
    for (std::size_t i = 0; i < rows.values.size(); ++i) {
      explanation.columns[i % rows.names.size()].push_back(rows.values[i]);
    }
  });
  for (const auto& [name, kind] : {std::pair{"leans", Flaw::leans},
                                   {"fragment", Flaw::fragment},
                                   {"furniture", Flaw::furniture}}) {
    explanation.names.emplace_back(name);
    auto& column = explanation.columns.emplace_back();
    for (const Flaw flaw : flaws) column.push_back(flaw == kind ? 1 : 0);
  }
  return explanation;
}

void choose(const Task& task, Selection& selection) {
  choose_by_model(
      Profile(task.analysis),
      task.model != nullptr ? static_cast<const AutoModel&>(*task.model) : built_in_auto_model(),
      task.explain, selection);
}

}  // namespace

const AutoModel& built_in_auto_model() {
  static const Model model = built_in_model("auto");
  return static_cast<const AutoModel&>(model.parameters());
}

void choose_by_model(const Profile& profile, const AutoModel& model, bool explain,
                     Selection& selection) {
  Forecast forecast(profile, selection.room().expected_words());
  forecast.run(model);
  const std::vector<Flaw> flaws = find_flaws(profile);
  cover(forecast, flaws, selection);
  if (explain) selection.explanation = explanation_of(forecast, flaws);
}

void write_auto_model(const AutoModel& model, JsonWriter& writer) {
  writer.begin_object();
  for (const Stage stage : stages) {
    const Network& network = model.networks[stage];
    writer.key(stage_names[stage]).begin_object().key("hidden").begin_array();
    for (std::size_t at = 0; at < network.hidden.size(); at += Network::units) {
      writer.array(std::span(network.hidden).subspan(at, Network::units));
    }
    writer.end_array().key("output").array(network.output).end_object();
  }
  writer.end_object();
}

extern constexpr Method auto_method{
    .name = "auto",
    .description = "Covers what a human summary would most likely hold, and reads well",
    .choose = choose,
    .settings = settings,
    .train = train_auto,
    .load = load};

}  // namespace zubda
