#pragma once

#include "command.hpp"
#include "zubda/options.hpp"

namespace zubda::cli {

/// --sentences, --words, --chars and --ratio, for a corpus whose references set the default.
Flags reference_budget_flags();
/// --language, --stemmer and --roots.
Flags language_flags();
/// --method and --set.
Flags method_flags();
/// The budgets, those two groups, and --model, --query, --all and --explain.
Flags summary_flags();

inline constexpr Flag threads_flag{"--threads", "N",
                                   "How many threads to use (default: all cores)"};

/// From whichever of those flags were given. Call validate() on the result.
Options options_from(const Arguments& arguments);
/// 0 for all cores.
unsigned threads_from(const Arguments& arguments);

}  // namespace zubda::cli
