#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "learn/network.hpp"
#include "methods/auto/profile.hpp"
#include "zubda/model.hpp"

namespace zubda {

/// What a human summary would hold is estimated in three stages, each built on those before.
enum Stage : std::uint8_t { term_stage, pair_stage, sentence_stage };
inline constexpr std::array stages = {term_stage, pair_stage, sentence_stage};

struct AutoModel : Parameters {
  std::array<Network, stages.size()> networks;
};

/// The shares of a human summary's words and word pairs that the text's own are expected to have.
/// A "level" is the logarithm of a share against the usual one.
struct Forecast {
  /// `length` is about how many words the summary will have.
  Forecast(const Profile& source, double length) : profile(source), summary_words(length) {}

  /// The stages must run in order.
  void run(Stage stage, const Network& network);
  void run(const AutoModel& model);

  const Profile& profile;
  double summary_words;

  /// By term, adding up to 1.
  std::vector<float> term_shares;
  std::vector<float> term_levels;
  /// By sentence, for its content words.
  std::vector<float> sentence_term_levels;

  /// By the token that a pair starts at. Those of the distinct pairs add up to 1.
  std::vector<float> pair_shares;
  /// By sentence: the sum of its pairs' shares, and the level of their mean.
  std::vector<float> sentence_pair_shares;
  std::vector<float> sentence_pair_levels;

  /// By sentence: the factor by which its own features raise or lower what its pairs promise.
  std::vector<float> boosts;
};

}  // namespace zubda
