#include "query/meaning_ranker.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "query/ensemble.hpp"
#include "query/meaning_features.hpp"
#include "query/question.hpp"
#include "query/ranker.hpp"

namespace zubda {
namespace {

/// Nothing is near a question whose words are missing, and whose best cosine is below this.
constexpr float least_near_cosine = 0.4F;

/// The second stage's scores, and below them the other sentences, in the first stage's order.
std::vector<float> merged(std::vector<float> first, std::span<const std::uint32_t> encoded,
                          std::span<const float> second) {
  const std::uint32_t last = std::ranges::min(encoded, {}, [&](auto s) { return first[s]; });
  const float shift = std::ranges::min(second) - first[last];
  for (float& score : first) score += shift;
  for (std::size_t index = 0; index < encoded.size(); ++index)
    first[encoded[index]] = second[index];
  return first;
}

}  // namespace

Relevance rank_by_meaning(const Analysis& analysis, const Options& options, Relevance lexical) {
  static const Ensemble first_stage =
      Ensemble::built_in("meaning-first", MeaningFeatures::first_names);
  static const Ensemble second_stage =
      Ensemble::built_in("meaning-second", MeaningFeatures::second_names);

  const MeaningFeatures features(analysis, options, lexical);
  std::vector<float> first = first_stage.scores(features.first_rows());
  const MeaningFeatures::Encoded best = features.encode_best(first);
  Relevance relevance =
      relevance_from(merged(std::move(first), best.sentences, second_stage.scores(best.rows)));

  relevance.is_topic = !Question(analysis, options).asks;
  const bool has_its_words = lexical.warning.empty();
  // A topic is told by every sentence that names it, however many more the encoder finds.
  for (std::size_t s = 0; relevance.is_topic && has_its_words && s < lexical.answers.size(); ++s) {
    if (lexical.answers[s]) relevance.answers[s] = true;
  }
  if (!has_its_words && best.best_cosine < least_near_cosine) {
    relevance.warning = "nothing in the text is near the query in meaning, so this is a guess";
  }
  relevance.features = std::move(lexical.features);
  return relevance;
}

}  // namespace zubda
