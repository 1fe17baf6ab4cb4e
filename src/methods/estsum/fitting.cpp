#include "methods/estsum/fitting.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "eval/extract_scorer.hpp"
#include "features/term_matrix.hpp"
#include "methods/linear_trial.hpp"

namespace zubda::estsum {
namespace {

constexpr int weight_steps = 20;

double rounded(double value) { return std::round(value * 100) / 100; }

struct Vocabulary {
  struct Tally {
    double occurrences = 0;
    std::size_t examples = 0;
  };

  absl::flat_hash_map<std::string, Tally> terms;
  double words = 0;
};

Frequencies commonest(const Vocabulary& vocabulary, std::size_t most_terms) {
  std::vector<std::pair<double, std::string_view>> ranked;
  for (const auto& [term, tally] : vocabulary.terms) {
    if (tally.examples > 1) ranked.emplace_back(-tally.occurrences, term);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), most_terms));
  Frequencies rates;
  for (const auto& [negated, term] : ranked) {
    rates.emplace(term, rounded(-negated * words_per_rate / vocabulary.words));
  }
  return rates;
}

/// The share of each sentence's word pairs that the references have. Against extracts, that is the
/// share of them that chose it.
Column shares_chosen(const Analysis& analysis, std::span<const std::string> references) {
  const ExtractScorer scorer(analysis, references, Rouge::named("rouge-2").value_or(Rouge{}));
  Column shares(analysis.sentences.size());
  for (std::uint32_t s = 0; s < shares.size(); ++s) shares[s] = scorer({&s, 1}).precision;
  return shares;
}

}  // namespace

const Frequencies* frequencies_of(const GeneralFrequencies& general, std::string_view language) {
  const auto found = general.find(language);
  return found == general.end() ? nullptr : &found->second;
}

GeneralFrequencies count_frequencies(std::span<const Example> examples, const TrainOptions& options,
                                     std::size_t most_terms) {
  std::map<std::string, Vocabulary> vocabularies;
  std::mutex mutex;
  for_each_analysis(examples, options, [&](std::size_t, const Analysis& analysis) {
    const std::vector<double> counts = TermMatrix(analysis).column_sums();
    // Whole numbers add up alike in any order.
    const std::scoped_lock lock(mutex);
    Vocabulary& vocabulary = vocabularies[analysis.language];
    vocabulary.words += static_cast<double>(analysis.tokens.size());
    for (std::size_t term = 0; term < counts.size(); ++term) {
      if (counts[term] == 0) continue;
      Vocabulary::Tally& tally = vocabulary.terms[std::string(analysis.terms[term])];
      tally.occurrences += counts[term];
      ++tally.examples;
    }
  });
  GeneralFrequencies general;
  for (const auto& [language, vocabulary] : vocabularies) {
    Frequencies rates = commonest(vocabulary, most_terms);
    if (!rates.empty()) general.emplace(language, std::move(rates));
  }
  return general;
}

void fit_positions(std::span<const Example> examples, const TrainOptions& options, Scheme& scheme) {
  std::vector<std::pair<std::vector<Sentence>, Column>> texts(examples.size());
  for_each_analysis(examples, options, [&](std::size_t index, const Analysis& analysis) {
    texts[index] = {analysis.sentences, shares_chosen(analysis, examples[index].references)};
  });
  for (const Scope scope : scopes) {
    Table& table = scheme.positions[static_cast<std::size_t>(scope)];
    Table chosen(table.size());
    Table seen(table.size());
    for (const auto& [sentences, shares] : texts) {
      for (std::size_t s = 0; s < sentences.size(); ++s) {
        const std::size_t position = position_in(scope, sentences[s]);
        if (position >= table.size()) continue;
        chosen[position] += shares[s];
        seen[position] += 1;
      }
    }
    for (std::size_t position = 0; position < table.size(); ++position) {
      if (seen[position] > 0) table[position] = rounded(10 * chosen[position] / seen[position]);
    }
  }
}

FittedWeights fit_weights(std::span<const Example> examples, const TrainOptions& options,
                          const Settings& settings, const Scheme& scheme,
                          const GeneralFrequencies& general, const Weights& first) {
  const LinearTrial trial(examples, options, settings, [&](const Analysis& analysis) {
    Scores scores = score_sentences(analysis, scheme, frequencies_of(general, analysis.language));
    scores.columns.push_back(std::move(scores.dropped));
    return std::move(scores.columns);
  });
  std::vector<std::vector<double>> candidates = {{first[0], first[1], first[2], dropped_weight}};
  for (int alpha = 0; alpha <= weight_steps; ++alpha) {
    for (int beta = 0; alpha + beta <= weight_steps; ++beta) {
      const auto share = [](int steps) { return static_cast<double>(steps) / weight_steps; };
      candidates.push_back(
          {share(alpha), share(beta), share(weight_steps - alpha - beta), dropped_weight});
    }
  }
  const std::vector<double> fitness = trial(candidates);
  const auto best = std::ranges::max_element(fitness);
  const std::vector<double>& weights = candidates[best - fitness.begin()];
  return {{weights[0], weights[1], weights[2]}, *best};
}

}  // namespace zubda::estsum
