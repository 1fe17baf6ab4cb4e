#pragma once

#include <vector>

#include "text/analysis.hpp"

namespace zubda {

/// By post, a factor on its worth: small for an advert or for spam, and otherwise 1. `stemming` is
/// that of the analysis.
std::vector<float> advert_factors(const Analysis& posts, Stemming stemming);

}  // namespace zubda
