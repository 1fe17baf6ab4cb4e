#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <vector>

#include "methods/auto/forecast.hpp"
#include "zubda/train.hpp"

namespace zubda {

/// An example, analysed once, with how much of each term and pair its references hold.
struct LabelledText {
  /// The example must outlive the text.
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

/// Refines `start`, or if that is null begins afresh. A large corpus counts little more than a
/// small.
AutoModel fit_auto(std::span<const LabelledText* const> texts, std::uint64_t seed,
                   const AutoModel* start);

}  // namespace zubda
