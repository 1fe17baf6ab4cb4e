#pragma once

#include <string_view>

namespace zubda {

/// Throws Error for text that is too long, binary or not UTF-8. `name` may be empty.
void check_text(std::string_view text, std::string_view name);

/// Throws Error for text that is only white space.
void check_not_blank(std::string_view text, std::string_view name);

}  // namespace zubda
