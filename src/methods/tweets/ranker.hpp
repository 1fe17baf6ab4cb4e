#pragma once

#include <optional>
#include <string>
#include <vector>

#include "learn/model_tree.hpp"
#include "methods/tweets/extended_features.hpp"
#include "methods/tweets/paper_features.hpp"
#include "methods/tweets/variety.hpp"
#include "select/selection.hpp"

namespace zubda {

/// Every feature of a topic, by name.
class Features {
 public:
  /// What the stages before have made of a post.
  static constexpr std::string_view earlier_score = "earlier_score";
  static bool is_known(std::string_view name);

  explicit Features(const Topic& topic) : topic_(topic), paper_(topic) {}

  /// All but `earlier_score`.
  Column column(std::string_view name);
  /// Whether the posts differ in their retweets or followers.
  bool has_counts();

 private:
  const Topic& topic_;
  PaperFeatures paper_;
  std::optional<ExtendedFeatures> extended_;
};

/// In deviations from the topic's mean, with outliers clipped. What a model learns from these holds
/// for topics of any size and language, and for posts of any usual length.
Column relative(Column values, std::span<const double> weights = {});

/// Model trees over the same features, whose predictions are averaged.
struct RankerStage {
  Column predict(const Columns& relative_features) const;

  std::vector<std::string> features;
  std::vector<ModelTree> trees;
  /// It is passed over for a topic without counts.
  bool needs_counts = false;
};

/// A trained model for posts.
struct Ranker : Parameters {
  /// Throws Error if it is damaged.
  static Ranker read(Json json);
  void write(JsonWriter& writer) const;

  /// By row: the predicted grade, in deviations from the topic's mean. Adds the features, by row
  /// and in their own units, to any `explanation`.
  Column score(const Topic& topic, Explanation* explanation) const;

  /// As in training. They and `variety` are the defaults for the settings of these names.
  WordSettings words;
  Variety variety;
  /// The last that applies gives the score.
  std::vector<RankerStage> stages;
};

}  // namespace zubda
