#pragma once

#include <cstdint>
#include <span>

#include "group/signs.hpp"

namespace zubda {

/// Multiplies the weights of one document's sentences, from `first` on, by what their wording is
/// worth in a brief: 0 for forms, legal formulas and scraps, and more for a result with its figure.
void weigh_wording(const Analysis& analysis, std::uint32_t first, SignFinder& signs,
                   std::span<float> weights);

}  // namespace zubda
