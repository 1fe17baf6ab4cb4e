#pragma once

#include "request/options.hpp"
#include "values.hpp"
#include "zubda/evaluate.hpp"
#include "zubda/score.hpp"

// Keyword arguments as options. None is an absent value, an unknown name raises TypeError, and a
// bad value throws UsageError. Callables are borrowed, so the dict must outlive the result.

namespace zubda::python {

/// For the options on these subjects, and for a budget in the caller's own unit.
Request request_of(const nb::dict& keywords,
                   Option::Subjects subjects = summary_options | Option::translation);
ScoreOptions score_options(const nb::dict& keywords);
EvaluationOptions evaluation_options(const nb::dict& keywords);

/// A whole number, 0 or more.
std::size_t count_of(nb::handle value, std::string_view name);
/// 0, for all cores, from None.
unsigned threads_of(nb::handle value);

}  // namespace zubda::python
