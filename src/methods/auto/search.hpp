#pragma once

#include <span>

#include "methods/auto/flaws.hpp"
#include "methods/auto/forecast.hpp"
#include "select/selection.hpp"

namespace zubda {

/// Takes the sentences that together cover most of what a human summary is expected to hold.
void cover(const Forecast& forecast, std::span<const Flaw> flaws, Selection& selection);

}  // namespace zubda
