// EstSum's frequency tables, position scores and weights, fitted to a corpus.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "eval/extract_scorer.hpp"
#include "features/term_matrix.hpp"
#include "methods/estsum/estsum.hpp"
#include "train/rouge_fitness.hpp"
#include "train/trainers.hpp"

namespace zubda {
namespace {

using namespace estsum;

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

/// The rates of the `most_terms` commonest terms that two examples of a language or more have.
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

/// The paper's table 1: each position scores a tenth of the percentage of its sentences that are in
/// the references. A position that no example has keeps its score.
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

struct FittedWeights {
  Weights weights;
  double fitness;
};

/// The best of `first` and all weights that sum to 1 in steps of 0.05.
FittedWeights fit_weights(std::span<const Example> examples, const TrainOptions& options,
                          const Settings& settings, const Scheme& scheme,
                          const GeneralFrequencies& general, const Weights& first) {
  const RougeFitness fitness_of(examples, options, settings, [&](const Analysis& analysis) {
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
  const std::vector<double> fitness = fitness_of(candidates);
  const auto best = std::ranges::max_element(fitness);
  const std::vector<double>& weights = candidates[best - fitness.begin()];
  return {{weights[0], weights[1], weights[2]}, *best};
}

/// Fits whatever the user has not set.
void write_fitted_settings(std::span<const Example> examples, const TrainOptions& options,
                           const Settings& given, const GeneralFrequencies& general,
                           JsonWriter& writer) {
  const auto is_given = [&](std::string_view name) { return given.is_given(name); };
  Scheme scheme = scheme_from(given);
  fit_positions(examples, options, scheme);
  for (std::size_t i = 0; i < scope_names.size(); ++i) {
    if (is_given(scope_names[i])) scheme.positions[i] = parse_positions(given.text(scope_names[i]));
  }
  if (options.progress) options.progress(0.4);
  Weights weights = weights_from(given);
  if (std::ranges::none_of(weight_names, is_given)) {
    const FittedWeights fitted = fit_weights(examples, options, given, scheme, general, weights);
    weights = fitted.weights;
    if (options.report) {
      options.report(fmt::format("{} {} on the {} training examples: {:.4f}", given.text("fitness"),
                                 given.text("statistic"), examples.size(), fitted.fitness));
    }
  }
  for (std::size_t i = 0; i < weights.size(); ++i) writer.field(weight_names[i], weights[i]);
  for (std::size_t i = 0; i < scope_names.size(); ++i) {
    writer.key(scope_names[i]).array(scheme.positions[i]);
  }
  writer.key("format").array(scheme.format);
  writer.field("title_bonus", scheme.title_bonus).field("prefilter", scheme.prefilter);
  writer.field("keywords", given.text("keywords"));
}

}  // namespace

void train_estsum(std::span<const Example> examples, const TrainOptions& options,
                  const Settings& given, JsonWriter& writer) {
  const GeneralFrequencies general =
      count_frequencies(examples, options, given.count("table_size"));
  if (options.progress) options.progress(0.2);
  writer.begin_object().key("settings").begin_object();
  if (given.text("fit") == "all") write_fitted_settings(examples, options, given, general, writer);
  writer.end_object().key("frequencies").begin_object();
  for (const auto& [language, rates] : general) {
    writer.key(language).begin_object();
    for (const auto& [term, rate] : std::map(rates.begin(), rates.end())) writer.field(term, rate);
    writer.end_object();
  }
  writer.end_object().end_object();
  if (options.progress) options.progress(1);
}

}  // namespace zubda
