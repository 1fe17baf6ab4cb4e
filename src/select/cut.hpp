#pragma once

#include <string_view>

#include "select/room.hpp"

namespace zubda {

/// The longest start of the text that fits: whole words if it can be, or else characters.
std::string_view cut_to_fit(std::string_view text, const Room& room);

/// The longest start that fits and ends a clause that could stand alone, as at a semicolon. Empty
/// if there is none, or if it would leave most of the budget unspent.
std::string_view clauses_that_fit(std::string_view text, const Room& room);

}  // namespace zubda
