#pragma once

#include <vector>

#include "query/features.hpp"
#include "query/relevance.hpp"

namespace zubda {

/// Ranks the sentences for Options::query. The analysis must have been made with the same options,
/// but for the query itself.
Relevance rank_sentences(const Analysis& analysis, const Options& options);

/// The same for a query that is not blank, whatever Options::meaning says.
Relevance rank_by_words(const Analysis& analysis, const Options& options);

/// The built-in model's score for each sentence, as Ensemble::scores() gives it.
std::vector<float> lexical_scores(const QueryFeatures& features);

/// From any model's scores, as Ensemble::scores() gives them.
Relevance relevance_from(std::vector<float> scores);

}  // namespace zubda
