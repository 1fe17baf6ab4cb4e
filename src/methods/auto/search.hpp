#pragma once

#include "methods/auto/forecast.hpp"
#include "select/selection.hpp"

namespace zubda {

/// Takes the sentences that together cover most of what a human summary is expected to hold.
void cover(const Forecast& forecast, Selection& selection);

}  // namespace zubda
