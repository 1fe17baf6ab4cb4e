#include "methods/auto/forecast.hpp"

#include <numeric>

#include "base/fast_log.hpp"
#include "methods/auto/features.hpp"

namespace zubda {
namespace {

/// Keeps logarithms and quotients finite.
constexpr float tiny = 1e-12F;

void settle_terms(Forecast& forecast, std::vector<float> shares) {
  const Analysis& analysis = forecast.profile.analysis;
  const auto terms = static_cast<float>(shares.size());
  forecast.term_levels.resize(shares.size());
  for (std::size_t term = 0; term < shares.size(); ++term) {
    forecast.term_levels[term] = fast_log(shares[term] * terms + tiny);
  }
  // As if every sentence had a few more words of no interest, which steadies the short ones.
  const auto level = [&](double sum, std::size_t tokens) {
    return fast_log(static_cast<float>(sum * terms + 1) / static_cast<float>(tokens + 4));
  };
  forecast.sentence_term_levels.resize(analysis.sentences.size());
  double total = 0;
  for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
    float sum = 0;
    for (const Token token : analysis.tokens_of(s)) sum += shares[token.term] * (1 - token.is_stop);
    forecast.sentence_term_levels[s] = level(sum, analysis.tokens_of(s).size());
    total += sum;
  }
  const float usual = level(total, analysis.tokens.size());
  for (float& each : forecast.sentence_term_levels) each -= usual;
  forecast.term_shares = std::move(shares);
}

void settle_pairs(Forecast& forecast, std::span<const float> shares) {
  const Analysis& analysis = forecast.profile.analysis;
  forecast.pair_shares.resize(analysis.tokens.size());
  forecast.sentence_pair_shares.reserve(analysis.sentences.size());
  std::size_t next = 0;
  double total = 0;
  for (const Sentence& sentence : analysis.sentences) {
    float sum = tiny;
    for (std::uint32_t at = sentence.first_token; at + 1 < sentence.end_token; ++at) {
      const std::uint32_t first = forecast.profile.pairs[at].first;
      forecast.pair_shares[at] = first == at ? shares[next++] : forecast.pair_shares[first];
      sum += forecast.pair_shares[at];
    }
    forecast.sentence_pair_shares.push_back(sum);
    total += sum;
  }
  const auto usual = static_cast<float>(total / static_cast<double>(analysis.tokens.size() + 1));
  forecast.sentence_pair_levels.resize(analysis.sentences.size());
  for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
    forecast.sentence_pair_levels[s] =
        fast_log((forecast.sentence_pair_shares[s] / usual + 1) /
                 static_cast<float>(analysis.tokens_of(s).size() + 2));
  }
}

void settle_sentences(Forecast& forecast, std::vector<float> shares) {
  const std::vector<float>& promised = forecast.sentence_pair_shares;
  const double total = std::accumulate(promised.begin(), promised.end(), 0.0);
  for (std::size_t s = 0; s < shares.size(); ++s)
    shares[s] *= static_cast<float>(total) / promised[s];
  forecast.boosts = std::move(shares);
}

}  // namespace

void Forecast::run(Stage stage, const Network& network) {
  std::vector<float> scores;
  scores.reserve(stage == pair_stage ? profile.pairs.size() : profile.terms.size());
  describe(*this, stage, [&](const FeatureRows& rows) {
    scores.insert(scores.end(), rows.offsets.begin(), rows.offsets.end());
    network.add_scores(rows.values, std::span(scores).last(rows.offsets.size()));
  });
  softmax(scores);
  switch (stage) {
    case term_stage:
      return settle_terms(*this, std::move(scores));
    case pair_stage:
      return settle_pairs(*this, scores);
    case sentence_stage:
      return settle_sentences(*this, std::move(scores));
  }
}

void Forecast::run(const AutoModel& model) {
  for (const Stage stage : stages) run(stage, model.networks[stage]);
}

}  // namespace zubda
