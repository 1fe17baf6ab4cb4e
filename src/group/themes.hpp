#pragma once

#include "group/clustering.hpp"
#include "text/analysis.hpp"

namespace zubda {

/// Sorts posts, which are the analysis's sentences, into as many themes as they show. A post that
/// has nothing in common with any theme stands alone, with its copies. Reads `meaning` and
/// `meaning_model` from the options.
Clustering find_themes(const Analysis& analysis, const Options& options);

}  // namespace zubda
