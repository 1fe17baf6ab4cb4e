#pragma once

#include <cstddef>
#include <vector>

#include "methods/settings.hpp"

namespace zubda {

/// What training raises, in a method that weighs features. Training checks the measure's name.
inline constexpr Setting fitness_setting = Setting::text(
    "fitness", "rouge-1", "rouge-1 to rouge-9, rouge-l, rouge-w or rouge-su4",
    [](std::string_view) {}, "Training: the measure to raise");
inline constexpr Setting statistic_setting =
    Setting::choice("statistic", "recall|f|precision", "Training: which figure of that measure");

/// A feature's value for each sentence.
using Column = std::vector<double>;

/// Adds one term of a linear combination to the scores.
inline void add_weighted(Column& scores, const Column& feature, double weight) {
  for (std::size_t s = 0; s < scores.size(); ++s) scores[s] += weight * feature[s];
}

}  // namespace zubda
