#include "methods/auto/weights.hpp"

#include <algorithm>

#include "base/fast_log.hpp"

namespace zubda {
namespace {

/// From talk a reader wants what was decided and who is to do what. The meetings that
/// there are to learn from are too few, and too much alike, to teach that.
float worth_as_talk(const Profile::Mix& mix) {
  constexpr float commitment_bonus = 0.5F;
  constexpr float question_factor = 0.6F;
  const auto commitments = static_cast<float>(std::min<int>(mix.of(Role::commitment), 2));
  return (1 + commitment_bonus * commitments) * (mix.asks ? question_factor : 1);
}

/// In writing of a kind that the model has not met, it trusts a document's top too little.
float worth_by_position(const Sentence& sentence) {
  constexpr float top_bonus = 0.3F;
  return 1 + top_bonus / static_cast<float>(sentence.position + 1);
}

/// What each new start costs the reader, in words. It keeps a summary from being all short pieces,
/// which make the less sense the further apart they stood.
float cost_of_a_start(const Forecast& forecast) {
  constexpr float least = 2;
  // Each time that the text doubles past this many times the summary adds two words.
  constexpr double near_compression = 64;
  const double compression =
      static_cast<double>(forecast.profile.analysis.words) / (forecast.summary_words + 1);
  return least + 2 * fast_log(static_cast<float>(std::max(1.0, compression / near_compression)));
}

}  // namespace

std::vector<float> sentence_weights(const Forecast& forecast, const Selection& selection) {
  const Analysis& analysis = selection.analysis();
  std::vector<float> weights = forecast.boosts;
  const std::span<const float> given = selection.weights();
  for (std::size_t s = 0; s < given.size(); ++s) weights[s] *= given[s];
  const bool length_is_free = selection.room().counts_only_sentences();
  const float start = cost_of_a_start(forecast);
  const auto usual = static_cast<float>(analysis.words) / static_cast<float>(weights.size());
  for (std::size_t s = 0; s < weights.size(); ++s) {
    const auto words = static_cast<float>(analysis.sentences[s].words);
    // Where the budget does not charge for length, the reader still does.
    weights[s] *= length_is_free ? 1 / (words + usual / 2) : words / (words + start);
    const Profile::Mix& mix = forecast.profile.mixes[s];
    weights[s] *= mix.is_spoken ? worth_as_talk(mix) : worth_by_position(analysis.sentences[s]);
  }
  return weights;
}

}  // namespace zubda
