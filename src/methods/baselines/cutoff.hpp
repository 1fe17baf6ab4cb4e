#pragma once

#include <algorithm>
#include <vector>

#include "methods/method.hpp"

namespace zubda {

/// The length cutoff of the MEAD system, in which LexRank ran too.
inline constexpr Setting cutoff_setting =
    Setting::count("cutoff", "9", 0, 1000, "Sentences of fewer words come after all others");

/// Takes scores of 0 or more, and lowers those of short sentences to 0 or less.
inline std::vector<double> apply_cutoff(const Task& task, std::vector<double> scores) {
  const std::size_t cutoff = task.settings.count(cutoff_setting.name);
  const double best = std::ranges::max(scores);
  for (std::size_t s = 0; s < scores.size(); ++s) {
    if (task.analysis.sentences[s].words < cutoff) scores[s] -= best;
  }
  return scores;
}

}  // namespace zubda
