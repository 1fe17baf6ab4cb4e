#pragma once

#include <vector>

#include "text/analysis.hpp"

namespace zubda {

/// How well each sentence answers the query, from 0 to 1 for the best. Empty if none matches.
std::vector<float> query_relevance(const Analysis& analysis);

}  // namespace zubda
