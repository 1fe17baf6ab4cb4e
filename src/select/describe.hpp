#pragma once

#include <cstddef>

#include "select/selection.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// A sentence as a result has it: its text and score, and all that is known of its place.
SummarySentence describe(const Selection& selection, std::size_t index, bool with_features);

}  // namespace zubda
