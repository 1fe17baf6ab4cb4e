#pragma once

#include "query/relevance.hpp"
#include "text/analysis.hpp"

namespace zubda {

/// Ranks again, with a pretrained model, what `lexical` has ranked by the query's words. A first
/// stage scores every sentence cheaply, and a second runs the encoder on the best of them.
Relevance rank_by_meaning(const Analysis& analysis, const Options& options, Relevance lexical);

}  // namespace zubda
