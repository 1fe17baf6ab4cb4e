#pragma once

#include <functional>
#include <memory>

#include "text/analysis.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// Gives what analyze() would for some documents.
using AnalysisSource = std::function<std::shared_ptr<const Analysis>(const Options&, Stemming)>;

/// The steps of summarize(), for a caller that may have the analysis already.
Summary summarize_from(const AnalysisSource& source, const Options& options);

}  // namespace zubda
