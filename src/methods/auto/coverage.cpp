#include "methods/auto/coverage.hpp"

#include <algorithm>

#include "base/fast_log.hpp"

namespace zubda {
namespace {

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
      pair_uses_(forecast.pair_shares.size()),
      term_uses_(analysis_.terms.size()) {
  // The longer a human summary is, the more often it has a pair twice.
  const float doublings = fast_log(static_cast<float>(forecast.summary_words / 10) + 1);
  const float left = std::clamp(0.1F * doublings, 0.25F, 0.5F);
  left_.front() = 1;
  for (std::size_t uses = 1; uses + 1 < left_.size(); ++uses) left_[uses] = left * left_[uses - 1];
}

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
  for (const std::uint32_t pair : forecast_.profile.pairs_of(sentence)) {
    pairs += forecast_.pair_shares[pair] * left_after(pair_uses_[pair]);
  }
  return weights_[sentence] * freshness(known_words, content_words) * (pairs + term_weight * terms);
}

void Coverage::use(std::size_t sentence, int change) {
  for (const Token token : analysis_.tokens_of(sentence)) term_uses_[token.term] += change;
  for (const std::uint32_t pair : forecast_.profile.pairs_of(sentence)) pair_uses_[pair] += change;
}

}  // namespace zubda
