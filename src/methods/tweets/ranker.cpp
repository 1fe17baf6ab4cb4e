#include "methods/tweets/ranker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "zubda/error.hpp"

namespace zubda {
namespace {

bool has(const std::vector<std::string>& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

bool is_extended(std::string_view name) {
  static const auto of_text = ExtendedFeatures::text_names();
  static const auto of_counts = ExtendedFeatures::count_names();
  return has(of_text, name) || has(of_counts, name);
}

RankerStage read_stage(Json json) {
  RankerStage stage{.features = {}, .trees = {}, .needs_counts = json.at("needs_counts").boolean()};
  for (const Json feature : json.at("features").array()) {
    const std::string_view name = feature.string();
    if (!Features::is_known(name) || has(stage.features, name)) {
      throw Error(fmt::format("unknown or repeated feature \"{}\"", name));
    }
    stage.features.emplace_back(name);
  }
  for (const Json tree : json.at("trees").array()) {
    stage.trees.push_back(ModelTree::read(tree, stage.features.size()));
  }
  if (stage.trees.empty() || stage.features.empty()) throw Error("a stage is empty");
  return stage;
}

}  // namespace

bool Features::is_known(std::string_view name) {
  return name == earlier_score || is_extended(name) || has(PaperFeatures::names(), name);
}

Column Features::column(std::string_view name) {
  if (!is_extended(name)) return paper_.column(name);
  if (!extended_) extended_.emplace(topic_);
  return extended_->column(name);
}

bool Features::has_counts() {
  return moments_of(column("retweets")).deviation > 0 ||
         moments_of(column("followers")).deviation > 0;
}

Column relative(Column values, std::span<const double> weights) {
  constexpr double most_deviations = 3;
  // Values that are equal but for rounding must not be blown up into a ranking.
  constexpr double least_deviation = 1e-7;
  const auto [mean, deviation] = moments_of(values, weights);
  const bool varies = deviation > least_deviation * (1 + std::abs(mean));
  for (double& value : values) {
    value = varies ? std::clamp((value - mean) / deviation, -most_deviations, most_deviations) : 0;
  }
  return values;
}

Column RankerStage::predict(const Columns& relative_features) const {
  Column means(relative_features.front().size());
  for (std::size_t row = 0; row < means.size(); ++row) {
    for (const ModelTree& tree : trees) means[row] += tree.predict(relative_features, row);
    means[row] /= static_cast<double>(trees.size());
  }
  return means;
}

Column Ranker::score(const Topic& topic, Explanation* explanation) const {
  Features features(topic);
  Column scores(topic.words.rows());
  for (const RankerStage& stage : stages) {
    if (stage.needs_counts && !features.has_counts()) continue;
    Columns columns;
    for (const std::string& name : stage.features) {
      Column values = name == Features::earlier_score ? scores : features.column(name);
      if (explanation != nullptr) {
        explanation->names.emplace_back(name);
        explanation->columns.push_back(values);
      }
      columns.push_back(relative(std::move(values), topic.words.weights()));
    }
    scores = stage.predict(columns);
  }
  return scores;
}

Ranker Ranker::read(Json json) {
  Ranker ranker;
  ranker.words = {json.at("match").number(), json.at("min_words").count()};
  ranker.variety.terms = json.at("variety").number();
  if (const auto voices = json.find("voices")) ranker.variety.voices = voices->number();
  for (const Json stage : json.at("stages").array()) ranker.stages.push_back(read_stage(stage));
  if (ranker.stages.empty()) throw Error("it has no stages");
  return ranker;
}

void Ranker::write(JsonWriter& writer) const {
  writer.begin_object().field("match", words.match).field("min_words", words.fewest_words);
  writer.field("variety", variety.terms).field("voices", variety.voices);
  writer.key("stages").begin_array();
  for (const RankerStage& stage : stages) {
    writer.begin_object().field("needs_counts", stage.needs_counts);
    writer.key("features").array(stage.features).key("trees").begin_array();
    for (const ModelTree& tree : stage.trees) tree.write(writer);
    writer.end_array().end_object();
  }
  writer.end_array().end_object();
}

}  // namespace zubda
