#pragma once

#include <span>
#include <string_view>

#include "read/plain/line.hpp"

namespace zubda {

/// The name in "Name: words", "Name (role): words" or "[10:02] Name: words"; else empty.
std::string_view speaker_of(std::string_view line);

/// Sets `opens_turn` if the text is a dialogue, and not just prose with a "Note:" here and there.
void find_turns(const MarkedText& marked, std::span<TextLine> lines);

}  // namespace zubda
