#include "methods/auto/coverage.hpp"

#include <algorithm>
#include <array>

namespace zubda {
namespace {

/// What is left of a share after so many uses: a human summary may well have a pair twice.
float left_after(std::uint32_t uses) {
  static constexpr std::array left = {1.0F, 0.4F, 0.16F, 0.06F, 0.02F, 0.0F};
  return left[std::min<std::size_t>(uses, left.size() - 1)];
}

/// Of single words, beside pairs.
constexpr float term_weight = 0.1F;

/// A sentence whose content words the summary mostly has says the same in other words.
float freshness(int known_words, int content_words) {
  const float known = static_cast<float>(known_words) / static_cast<float>(content_words + 1);
  return std::clamp(2 * (1 - known), 0.1F, 1.0F);
}

}  // namespace

Coverage::Coverage(const Forecast& forecast, std::vector<float> weights)
    : forecast_(forecast),
      analysis_(forecast.profile.analysis),
      weights_(std::move(weights)),
      pair_uses_(analysis_.tokens.size()),
      term_uses_(analysis_.terms.size()) {}

float Coverage::gain(std::size_t sentence) const {
  float terms = 0;
  int content_words = 0;
  int known_words = 0;
  for (const Token token : analysis_.tokens_of(sentence)) {
    terms += forecast_.term_shares[token.term] * left_after(term_uses_[token.term]);
    content_words += 1 - token.is_stop;
    known_words += (1 - token.is_stop) & static_cast<int>(term_uses_[token.term] > 0);
  }
  float pairs = 0;
  const Sentence& span = analysis_.sentences[sentence];
  for (std::uint32_t at = span.first_token; at + 1 < span.end_token; ++at) {
    pairs += forecast_.pair_shares[at] * left_after(pair_uses_[forecast_.profile.pairs[at].first]);
  }
  return weights_[sentence] * freshness(known_words, content_words) * (pairs + term_weight * terms);
}

void Coverage::use(std::size_t sentence, int change) {
  for (const Token token : analysis_.tokens_of(sentence)) term_uses_[token.term] += change;
  const Sentence& span = analysis_.sentences[sentence];
  for (std::uint32_t at = span.first_token; at + 1 < span.end_token; ++at) {
    pair_uses_[forecast_.profile.pairs[at].first] += change;
  }
}

}  // namespace zubda
