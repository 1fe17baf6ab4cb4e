#include "methods/auto/auto.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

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

void read_weights(Json json, std::span<float> weights) {
  // Far above what training gives, and low enough that no score overflows.
  constexpr double largest = 1e4;
  const std::vector<double> numbers = json.numbers();
  if (numbers.size() != weights.size())
    throw Error(fmt::format("a row must have {} weights", weights.size()));
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (std::abs(numbers[i]) > largest)
      throw Error(fmt::format("the weight {} is out of range", numbers[i]));
    weights[i] = static_cast<float>(numbers[i]);
  }
}

/// For each of a stored network's inputs, its index among the stage's features.
std::vector<std::size_t> stored_inputs(Json layers, Stage stage) {
  const std::span<const std::string_view> known = feature_names[stage];
  const std::optional<Json> listed = layers.find("features");
  std::vector<std::size_t> inputs;
  if (!listed) {
    inputs.resize(unnamed_feature_counts[stage]);
    std::iota(inputs.begin(), inputs.end(), 0);
    return inputs;
  }
  for (const Json name : listed->array()) {
    const std::size_t input = std::ranges::find(known, name.string()) - known.begin();
    if (input == known.size() || std::ranges::count(inputs, input) > 0)
      throw Error(fmt::format("unknown or repeated feature \"{}\"", name.string()));
    inputs.push_back(input);
  }
  return inputs;
}

/// A feature that the stored network lacks weighs nothing.
Network read_network(Json layers, Stage stage) {
  const std::size_t biases = feature_names[stage].size();
  Network network{std::vector<float>((biases + 1) * Network::units),
                  std::vector<float>(Network::units)};
  std::vector<std::size_t> inputs = stored_inputs(layers, stage);
  inputs.push_back(biases);
  const std::vector<Json> rows = layers.at("hidden").array();
  if (rows.size() != inputs.size())
    throw Error(fmt::format("\"{}\" must have {} hidden rows", stage_names[stage], inputs.size()));
  for (std::size_t i = 0; i < rows.size(); ++i)
    read_weights(rows[i],
                 std::span(network.hidden).subspan(inputs[i] * Network::units, Network::units));
  read_weights(layers.at("output"), network.output);
  return network;
}

std::shared_ptr<const Parameters> load(Json json) {
  auto model = std::make_shared<AutoModel>();
  for (const Stage stage : stages)
    model->networks[stage] = read_network(json.at(stage_names[stage]), stage);
  return model;
}

Explanation explanation_of(const Forecast& forecast, std::span<const Flaw> flaws) {
  Explanation explanation;
  const std::span<const std::string_view> names = feature_names[sentence_stage];
  explanation.names.assign(names.begin(), names.end());
  explanation.columns.resize(names.size());
  describe(forecast, sentence_stage, [&](const FeatureRows& rows) {
    for (std::size_t i = 0; i < rows.values.size(); ++i) {
      explanation.columns[i % names.size()].push_back(rows.values[i]);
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
    writer.key(stage_names[stage]).begin_object().key("features").array(feature_names[stage]);
    writer.key("hidden").begin_array();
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
    .load = load};

}  // namespace zubda
