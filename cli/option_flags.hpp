#pragma once

#include <filesystem>
#include <vector>

#include "command.hpp"
#include "request/options.hpp"

namespace zubda::cli {

/// A flag for each option of the table that is about these subjects.
Flags option_flags(Option::Subjects subjects);

/// With other help for the flag that has this as its last name.
Flags with_help(Flags flags, std::string_view name, std::string_view help);

/// The budgets, for a corpus whose references set the default.
Flags reference_budget_flags();

inline const Flag threads_flag{"--threads", "N", "How many threads to use (default: all cores)"};

/// From whichever of those flags were given. Call validate() on its options.
Request request_from(const Arguments& arguments);
/// The files that those flags name.
std::vector<std::filesystem::path> option_files(const Arguments& arguments);
/// 0 for all cores.
unsigned threads_from(const Arguments& arguments);

}  // namespace zubda::cli
