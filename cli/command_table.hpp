#pragma once

#include <array>

#include "command.hpp"

namespace zubda::cli {

// Each is defined in the file of its name in commands/.
extern const Command summarize_command;
extern const Command posts_command;
extern const Command keywords_command;
extern const Command batch_command;
extern const Command extract_command;
extern const Command terms_command;
extern const Command score_command;
extern const Command eval_command;
extern const Command train_command;
extern const Command serve_command;
extern const Command methods_command;

/// The first runs when none is named.
inline constexpr std::array command_table = {
    &summarize_command, &posts_command, &keywords_command, &batch_command,
    &extract_command,   &terms_command, &score_command,    &eval_command,
    &train_command,     &serve_command, &methods_command,
};

}  // namespace zubda::cli
