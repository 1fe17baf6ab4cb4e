#pragma once

#include <vector>

#include "methods/auto/flaws.hpp"
#include "methods/auto/model.hpp"
#include "methods/auto/profile.hpp"

namespace zubda {

/// The shares of a human summary's words and word pairs that the text's own are expected to have.
/// A "level" is the logarithm of a share against the usual one.
struct Forecast {
  /// `length` is about how many words the summary will have.
  Forecast(const Profile& source, double length, std::span<const TextKind> known_kinds,
           const WordTable& table);

  /// The stages must run in order.
  void run(Stage stage, const StageModel& model);

  const Profile& profile;
  double summary_words;
  /// The kinds of text that it is taken for.
  std::vector<ExpertShare> kinds;
  WordEntries words;
  /// By sentence.
  std::vector<Flaw> flaws;

  /// By term, adding up to 1.
  std::vector<float> term_shares;
  std::vector<float> term_levels;
  /// By sentence, for its content words.
  std::vector<float> sentence_term_levels;

  /// As Profile::pairs, adding up to 1.
  std::vector<float> pair_shares;
  /// By sentence: the sum of its pairs' shares, and the level of their mean.
  std::vector<float> sentence_pair_shares;
  std::vector<float> sentence_pair_levels;

  /// By sentence: the factor by which its own features raise or lower what its pairs promise.
  std::vector<float> boosts;
};

}  // namespace zubda
