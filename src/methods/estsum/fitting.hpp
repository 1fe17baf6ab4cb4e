#pragma once

#include <array>
#include <functional>
#include <map>
#include <span>
#include <string>

#include "methods/estsum/scores.hpp"
#include "methods/method.hpp"

namespace zubda::estsum {

/// By the code of each language.
using GeneralFrequencies = std::map<std::string, Frequencies, std::less<>>;

/// The rates of the `most_terms` commonest terms that two examples of a language or more have.
GeneralFrequencies count_frequencies(std::span<const Example> examples, const TrainOptions& options,
                                     std::size_t most_terms);

/// The paper's table 1: each position scores a tenth of the percentage of its sentences that are in
/// the references. A position that no example has keeps its score.
void fit_positions(std::span<const Example> examples, const TrainOptions& options, Scheme& scheme);

/// α, β and γ of equation 2.
using Weights = std::array<double, 3>;

struct FittedWeights {
  Weights weights;
  double fitness;
};

/// The best of `first` and all weights that sum to 1 in steps of 0.05.
FittedWeights fit_weights(std::span<const Example> examples, const TrainOptions& options,
                          const Settings& settings, const Scheme& scheme,
                          const GeneralFrequencies& general, const Weights& first);

/// Null if the language has no table.
const Frequencies* frequencies_of(const GeneralFrequencies& general, std::string_view language);

}  // namespace zubda::estsum
