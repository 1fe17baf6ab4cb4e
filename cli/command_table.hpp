#pragma once

#include <array>

#include "command.hpp"

namespace zubda::cli {

// Each is defined in the file of its name in commands/.
#define ROW(name) extern const Command name;
#include "command_table.inc"
#undef ROW

/// The first runs when none is named.
inline constexpr std::array command_table = {
#define ROW(name) &(name),
#include "command_table.inc"
};

}  // namespace zubda::cli
