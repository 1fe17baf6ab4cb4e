#include "methods/auto/forecast.hpp"

#include <numeric>
#include <utility>

#include "base/fast_log.hpp"
#include "methods/auto/features.hpp"
#include "methods/auto/word_features.hpp"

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

void settle_pairs(Forecast& forecast, std::vector<float> shares) {
  const Analysis& analysis = forecast.profile.analysis;
  forecast.sentence_pair_shares.reserve(analysis.sentences.size());
  double total = 0;
  for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
    float sum = tiny;
    for (const std::uint32_t pair : forecast.profile.pairs_of(s)) sum += shares[pair];
    forecast.sentence_pair_shares.push_back(sum);
    total += sum;
  }
  forecast.pair_shares = std::move(shares);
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

void add_word_scores(const Forecast& forecast, Stage stage, std::span<float> scores) {
  const WordTable table = forecast.words.table;
  auto score = scores.begin();
  int sum = 0;
  visit_words(
      forecast, stage,
      [&](WordTable::Entry entry, std::size_t field) { sum += table[entry + field]; },
      [&](float factor) {
        *score++ += factor * WordTable::weight_step * static_cast<float>(std::exchange(sum, 0));
      });
}

}  // namespace

Forecast::Forecast(const Profile& source, double length, std::span<const TextKind> known_kinds,
                   const WordTable& table)
    : profile(source),
      summary_words(length),
      kinds(recognize(known_kinds, style_of(profile), profile.analysis.language)),
      words(profile, table, main_kind(kinds)),
      flaws(find_flaws(profile)) {}

void Forecast::run(Stage stage, const StageModel& model) {
  Network network = model.network;
  for (const ExpertShare kind : kinds) model.add_expert(network, kind);
  network.fix_first_inputs(describe_text(*this));
  std::vector<float> scores;
  scores.reserve(stage == pair_stage ? profile.pairs.size() : profile.terms.size());
  describe(*this, stage, [&](const FeatureRows& rows) {
    scores.insert(scores.end(), rows.offsets.begin(), rows.offsets.end());
    network.add_scores(rows.values, std::span(scores).last(rows.offsets.size()));
  });
  add_word_scores(*this, stage, scores);
  softmax(scores);
  switch (stage) {
    case term_stage:
      return settle_terms(*this, std::move(scores));
    case pair_stage:
      return settle_pairs(*this, std::move(scores));
    case sentence_stage:
      return settle_sentences(*this, std::move(scores));
  }
}

}  // namespace zubda
