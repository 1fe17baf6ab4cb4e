#pragma once

#include <span>
#include <vector>

#include "methods/auto/draft.hpp"

namespace zubda {

/// Those of the passages that together add most to the draft, as far as a bounded search finds.
/// They must come densest first. `price` is the density that room left over would reach anyway.
/// The draft ends as it began.
std::vector<Passage> best_combination(Draft& draft, std::span<const Passage> passages, float price);

}  // namespace zubda
