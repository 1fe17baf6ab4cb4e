#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Superscripts and subscripts in plain text, written so that 10⁶ does not become 106.

namespace zubda {

enum class Script : std::uint8_t { normal, raised, lowered };

/// In parentheses, unless it is one number, one word or in parentheses already.
std::string grouped(std::string_view text);

/// An exponent: in raised digits where Unicode has them, and otherwise after a caret.
std::string as_exponent(std::string_view text);

/// Raised text. Endings, as in 1st, stay on the line, and so does text that is attached to nothing.
std::string raised(std::string_view text, bool has_base = true);

/// Lowered text stays on the line, so that CO2 can be searched for, unless it follows a digit.
std::string lowered_after(char32_t base, std::string_view text);

}  // namespace zubda
