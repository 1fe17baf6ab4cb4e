#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace zubda {

/// Fonts that show signs in the places of letters: in Symbol, "m" is μ.
enum class SymbolFont : std::uint8_t { none, symbol, wingdings, wingdings_2, other };

SymbolFont symbol_font_named(std::string_view family);

/// What the font shows for this text, whose codes may be moved to U+F020 and up, as Office stores
/// them. A sign that is not known becomes U+FFFD.
std::string shown_in(SymbolFont font, std::string_view text);

}  // namespace zubda
