#include "methods/auto/model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/embedded.hpp"
#include "methods/auto/features.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

constexpr std::array<std::string_view, stages.size()> stage_names = {"terms", "pairs", "sentences"};
/// The last member of a model: all packed digits, the experts' first.
constexpr std::string_view packed_key = "packed";
constexpr std::size_t most_units = 256;

/// Text features first.
std::vector<std::string_view> input_names(Stage stage) {
  std::vector<std::string_view> names(text_features.begin(), text_features.end());
  names.insert(names.end(), feature_names[stage].begin(), feature_names[stage].end());
  return names;
}

float checked_weight(double number) {
  // Far above what training gives, and low enough that no score overflows.
  constexpr double largest = 1e4;
  if (std::abs(number) > largest) throw Error(fmt::format("the weight {} is out of range", number));
  return static_cast<float>(number);
}

void read_weights(Json json, std::span<float> weights) {
  const std::vector<double> numbers = json.numbers();
  if (numbers.size() != weights.size())
    throw Error(fmt::format("a row must have {} weights", weights.size()));
  std::ranges::transform(numbers, weights.begin(), checked_weight);
}

/// For each name, its index among the known ones.
std::vector<std::size_t> indices_of(std::span<const std::string_view> names,
                                    std::span<const std::string_view> known) {
  std::vector<std::size_t> indices;
  for (const std::string_view name : names) {
    const std::size_t index = std::ranges::find(known, name) - known.begin();
    if (index == known.size() || std::ranges::count(indices, index) > 0)
      throw Error(fmt::format("unknown or repeated feature \"{}\"", name));
    indices.push_back(index);
  }
  return indices;
}

std::vector<std::string_view> strings_of(Json list) {
  std::vector<std::string_view> strings;
  for (const Json each : list.array()) strings.push_back(each.string());
  return strings;
}

/// A model of version 1 does not list its features.
std::vector<std::string_view> version_1_features(Stage stage) {
  constexpr std::array<std::size_t, stages.size()> counts = {17, 14, 31};
  std::vector<std::string_view> names = {"text_size", "compression", "documents"};
  std::ranges::copy(feature_names[stage].first(counts[stage]), std::back_inserter(names));
  return names;
}

std::string_view take_digits(std::string_view& digits, std::size_t count) {
  if (count > digits.size()) throw Error("its packed numbers are too few");
  return std::exchange(digits, digits.substr(count)).substr(0, count);
}

StageModel read_stage(Json json, Stage stage, std::size_t kinds, std::string_view& digits) {
  const std::size_t units = json.at("output").numbers().size();
  if (units == 0 || units % Network::block != 0 || units > most_units)
    throw Error(fmt::format("a network cannot have {} units", units));
  const std::vector<std::string_view> known = input_names(stage);
  const std::optional<Json> listed = json.find("features");
  StageModel model;
  Network& network = model.network = Network(known.size(), units);
  model.expert_rows = indices_of(listed ? strings_of(*listed) : version_1_features(stage), known);
  model.expert_rows.push_back(network.bias_row());
  std::vector<Json> rows = json.at("hidden").array();
  if (rows.size() != model.expert_rows.size())
    throw Error(fmt::format("\"{}\" must have {} hidden rows", stage_names[stage],
                            model.expert_rows.size()));
  model.expert_rows.push_back(network.output_row());
  rows.push_back(json.at("output"));
  for (std::size_t i = 0; i < rows.size(); ++i)
    read_weights(rows[i], network.row(model.expert_rows[i]));
  if (kinds > 0) model.expert_step = checked_weight(json.at("expert_step").number());
  model.expert_digits = take_digits(digits, 2 * kinds * rows.size() * units);
  return model;
}

std::vector<TextKind> read_kinds(Json json) {
  constexpr float least_spread = 1e-3F;
  const std::vector<std::size_t> measures = indices_of(strings_of(json.at("style")), style_names);
  std::vector<float> values(measures.size());
  std::vector<TextKind> kinds;
  for (const Json each : json.at("kinds").array()) {
    TextKind& kind = kinds.emplace_back();
    kind.name = each.at("name").string();
    kind.language = each.at("language").string();
    // A measure that the model lacks is alike for all kinds.
    kind.spreads.fill(1);
    read_weights(each.at("means"), values);
    for (std::size_t i = 0; i < values.size(); ++i) kind.means[measures[i]] = values[i];
    read_weights(each.at("spreads"), values);
    for (std::size_t i = 0; i < values.size(); ++i)
      kind.spreads[measures[i]] = std::max(least_spread, values[i]);
  }
  return kinds;
}

/// The model refers to the digits.
AutoModel read_with_digits(Json json, std::string_view digits) {
  AutoModel model;
  if (json.find("kinds")) model.kinds = read_kinds(json);
  for (const Stage stage : stages)
    model.by_stage[stage] =
        read_stage(json.at(stage_names[stage]), stage, model.kinds.size(), digits);
  if (const std::optional<Json> slots = json.find("word_slots")) {
    constexpr std::size_t most_slots = 1 << 26;
    model.words.word_slots = std::clamp<std::size_t>(slots->count(), 1, most_slots);
    model.words.pair_slots = std::clamp<std::size_t>(json.at("pair_slots").count(), 1, most_slots);
    model.words.digits = take_digits(digits, model.words.size());
  }
  if (!digits.empty()) throw Error("its packed numbers are too many");
  return model;
}

/// Parses only what comes before the digits, which are nearly all of the file.
AutoModel read_in_place(std::string_view file) {
  const std::string opening = fmt::format(R"("{}": ")", packed_key);
  const std::size_t start = file.find(opening) + opening.size();
  const std::size_t end = file.rfind('"');
  const std::string rest = std::string(file.substr(0, start)).append(file.substr(end));
  return read_with_digits(JsonParser().parse(rest).at("parameters"),
                          file.substr(start, end - start));
}

/// To five places, which is ample, and keeps the file short.
void write_weights(std::span<const float> weights, JsonWriter& writer) {
  writer.begin_array();
  for (const float weight : weights) writer.value(std::round(weight * 1e5) / 1e5);
  writer.end_array();
}

void write_stage(const StageModel& model, Stage stage, JsonWriter& writer) {
  const std::vector<std::string_view> names = input_names(stage);
  const auto hidden_rows = std::span(model.expert_rows).first(model.expert_rows.size() - 1);
  writer.key(stage_names[stage]).begin_object().key("features").begin_array();
  for (const std::size_t row : hidden_rows.first(hidden_rows.size() - 1)) writer.value(names[row]);
  writer.end_array().key("hidden").begin_array();
  for (const std::size_t row : hidden_rows) write_weights(model.network.row(row), writer);
  writer.end_array().key("output");
  write_weights(model.network.row(model.network.output_row()), writer);
  writer.field("expert_step", model.expert_step).end_object();
}

}  // namespace

StageModel::StageModel(Network general, std::span<const Network> experts)
    : network(std::move(general)), expert_rows(network.output_row() + 1) {
  constexpr int most_steps = packed::limit * packed::radix;
  std::iota(expert_rows.begin(), expert_rows.end(), 0);
  for (const Network& expert : experts) {
    for (const float weight : expert.weights)
      expert_step = std::max(expert_step, std::abs(weight) / most_steps);
  }
  std::string digits;
  for (const Network& expert : experts) {
    for (const float weight : expert.weights) {
      const double steps = expert_step > 0 ? weight / expert_step : 0;
      digits += packed::digit(steps / packed::radix);
      digits += packed::digit(steps - packed::radix * packed::read(digits.back()));
    }
  }
  storage = std::make_shared<const std::string>(std::move(digits));
  expert_digits = *storage;
}

void StageModel::add_expert(Network& sum, ExpertShare kind) const {
  const char* digits = &expert_digits[2 * kind.expert * expert_rows.size() * sum.units];
  const float factor = kind.share * expert_step;
  for (const std::size_t row : expert_rows) {
    for (float& weight : sum.row(row)) {
      weight += factor * static_cast<float>(packed::radix * packed::read(digits[0]) +
                                            packed::read(digits[1]));
      digits += 2;
    }
  }
}

const AutoModel& built_in_auto_model() {
  static const AutoModel model = read_in_place(find_embedded("models/auto.json").value_or(""));
  return model;
}

std::shared_ptr<const Parameters> read_auto_model(Json json) {
  const std::optional<Json> packed = json.find(packed_key);
  const auto digits = std::make_shared<const std::string>(packed ? packed->string() : "");
  if (std::ranges::any_of(*digits,
                          [](char digit) { return std::abs(packed::read(digit)) > packed::limit; }))
    throw Error("its packed numbers have a stray character");
  auto model = std::make_shared<AutoModel>(read_with_digits(json, *digits));
  model->storage = digits;
  return model;
}

void write_auto_model(const AutoModel& model, JsonWriter& writer) {
  std::string digits;
  writer.begin_object();
  for (const Stage stage : stages) {
    write_stage(model.by_stage[stage], stage, writer);
    digits += model.by_stage[stage].expert_digits;
  }
  writer.key("style").array(style_names).key("kinds").begin_array();
  for (const TextKind& kind : model.kinds) {
    writer.begin_object().field("name", kind.name).field("language", kind.language).key("means");
    write_weights(kind.means, writer);
    write_weights(kind.spreads, writer.key("spreads"));
    writer.end_object();
  }
  writer.end_array()
      .field("word_slots", model.words.word_slots)
      .field("pair_slots", model.words.pair_slots);
  writer.field(packed_key, digits.append(model.words.digits)).end_object();
}

}  // namespace zubda
