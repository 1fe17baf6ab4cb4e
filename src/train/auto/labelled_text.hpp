#pragma once

#include <array>
#include <vector>

#include "methods/auto/model.hpp"
#include "zubda/train.hpp"

namespace zubda {

/// An example, analysed once, with how much of each term, pair and sentence its references hold.
struct LabelledText {
  /// The example must outlive it.
  LabelledText(const Example& source, const Options& options, Stemming stemming, Budget length);
  LabelledText(const LabelledText&) = delete;
  LabelledText& operator=(const LabelledText&) = delete;

  const Example& example;
  Budget budget;
  Analysis analysis;
  Profile profile;
  double summary_words;
  /// By stage, and then by row.
  std::array<std::vector<float>, stages.size()> targets;
};

}  // namespace zubda
