#pragma once

#include "group/grouping.hpp"
#include "select/selection.hpp"
#include "zubda/options.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// The summary that a finished selection makes. If nothing fitted, the best sentence is cut to fit.
/// Whole documents are listed in the order taken, and sentences in reading order, group by group.
Summary compose(const Selection& selection, const Options& options, const Grouping& grouping = {});

}  // namespace zubda
