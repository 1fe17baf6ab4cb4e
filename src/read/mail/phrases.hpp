#pragma once

#include <string_view>
#include <vector>

namespace zubda {

/// Blank ones too, each without its '\n'.
std::vector<std::string_view> lines_of_mail(std::string_view text);

/// Whether the text, in lower case, has any of these phrases, which have '|' between them.
bool has_phrase(std::string_view text, std::string_view phrases);
/// Whether it is one of them.
bool is_phrase(std::string_view text, std::string_view phrases);

}  // namespace zubda
