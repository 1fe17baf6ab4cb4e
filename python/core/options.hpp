#pragma once

#include <optional>

#include "values.hpp"
#include "zubda/evaluate.hpp"
#include "zubda/keywords.hpp"
#include "zubda/options.hpp"
#include "zubda/score.hpp"
#include "zubda/translate.hpp"

// Keyword arguments as options. None is an absent value, an unknown name raises TypeError, and a
// bad value throws UsageError. Callables are borrowed, so the dict must outlive the result.

namespace zubda::python {

struct SummaryOptions {
  Options core;
  std::optional<TranslateOptions> translation;
};

SummaryOptions summary_options(const nb::dict& keywords);
KeywordOptions keyword_options(const nb::dict& keywords);
ScoreOptions score_options(const nb::dict& keywords);
EvaluationOptions evaluation_options(const nb::dict& keywords);

/// A whole number, 0 or more.
std::size_t count_of(nb::handle value, std::string_view name);
/// 0, for all cores, from None.
unsigned threads_of(nb::handle value);

}  // namespace zubda::python
