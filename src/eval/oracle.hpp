#pragma once

#include "eval/rouge.hpp"
#include "zubda/summary.hpp"
#include "zubda/train.hpp"

namespace zubda {

/// The extract within the options' budget that a greedy search finds best by a statistic of ROUGE-1
/// plus that of ROUGE-2. It shows about how far choosing sentences can go.
Summary oracle_summary(const Example& example, const Options& options, const ScoreOptions& scoring,
                       double Accuracy::* statistic);

}  // namespace zubda
