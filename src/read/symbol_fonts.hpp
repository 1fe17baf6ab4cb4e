#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace zubda {

/// Fonts that show signs in the places of letters: in Symbol, "m" is μ.
enum class SymbolFont : std::uint8_t { none, symbol, wingdings, wingdings_2, other };

SymbolFont symbol_font_named(std::string_view family);

/// Office stores the codes of a symbol font at U+F020 and up.
inline bool is_moved_sign(char32_t code) { return code >> 8 == 0xF0; }

/// What the font shows for this text, whose codes may be moved or not. A sign that is not known
/// becomes U+FFFD.
std::string shown_in(SymbolFont font, std::string_view text);

}  // namespace zubda
