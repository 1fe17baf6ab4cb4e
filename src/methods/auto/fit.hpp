#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <vector>

#include "methods/auto/forecast.hpp"
#include "zubda/train.hpp"

namespace zubda {

/// An example, analysed once, with how much of each term and pair its references hold.
struct Lesson {
  /// The example must outlive the lesson.
  Lesson(const Example& source, const Options& options, Stemming stemming, Budget length);
  Lesson(const Lesson&) = delete;
  Lesson& operator=(const Lesson&) = delete;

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
AutoModel fit_auto(std::span<const Lesson* const> lessons, std::uint64_t seed,
                   const AutoModel* start);

}  // namespace zubda
