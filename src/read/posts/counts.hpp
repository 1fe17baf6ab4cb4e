#pragma once

#include <string_view>

#include "read/posts/fields.hpp"

namespace zubda {

/// Sets a count or the grade from what a cell holds, such as "1,200" or "1.2K". What is no number
/// leaves it unknown, and gives false unless it is a usual mark for that, such as "N/A".
/// Throws Error for a negative count.
bool set_number(Post& post, PostFields::Field field, std::string_view column,
                std::string_view cell);

std::optional<double>& number_of(Post& post, PostFields::Field field);

[[noreturn]] void fail_for_number(std::string_view column, std::string_view cell);

}  // namespace zubda
