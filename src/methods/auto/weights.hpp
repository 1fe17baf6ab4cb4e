#pragma once

#include <vector>

#include "methods/auto/forecast.hpp"
#include "select/selection.hpp"

namespace zubda {

/// By sentence, the factor on what its words gain: the model's, the selection's, and what matters
/// to a reader that the references do not teach.
std::vector<float> sentence_weights(const Forecast& forecast, const Selection& selection);

}  // namespace zubda
