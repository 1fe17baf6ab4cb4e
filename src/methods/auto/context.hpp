#pragma once

#include <cstdint>
#include <vector>

#include "methods/auto/forecast.hpp"

// How a sentence stands to the rest of its text. Both need the forecast of pairs.

namespace zubda {

/// What a sentence's words are to the rest of the text.
struct Novelty {
  Novelty(const Forecast& forecast, std::size_t sentence);

  /// Counts of content words.
  int introduced = 0;
  int unique = 0;
  int in_title = 0;
  int in_headings = 0;
  int in_lead = 0;
  float introduced_share = 0;
  /// Counts of pairs.
  int said_before = 0;
  int said_later = 0;
};

/// What surrounds each sentence.
struct Surroundings {
  /// Fading means of the pair levels on either side.
  float level_before = 0;
  float level_after = 0;
  /// Of the sentence's document, up to it.
  float best_before = 0;
  std::uint32_t left_in_paragraph = 0;
  std::uint32_t left_in_section = 0;
};

std::vector<Surroundings> surroundings_of(const Forecast& forecast);

}  // namespace zubda
