#pragma once

#include <algorithm>
#include <vector>

#include "methods/method.hpp"

namespace zubda {

/// The length cutoff of the MEAD system, in which LexRank ran too.
inline constexpr Setting cutoff_setting =
    Setting::count("cutoff", "9", 0, 1000, "Sentences of fewer words come after all others");

class Cutoff {
 public:
  explicit Cutoff(const Task& task)
      : sentences_(task.analysis.sentences), words_(task.settings.count(cutoff_setting.name)) {}

  bool excludes(std::size_t sentence) const { return sentences_[sentence].words < words_; }

  /// Takes scores of 0 or more, and lowers those of short sentences to 0 or less.
  std::vector<double> applied_to(std::vector<double> scores) const {
    const double best = std::ranges::max(scores);
    for (std::size_t s = 0; s < scores.size(); ++s) scores[s] -= excludes(s) ? best : 0;
    return scores;
  }

 private:
  std::span<const Sentence> sentences_;
  std::size_t words_;
};

}  // namespace zubda
