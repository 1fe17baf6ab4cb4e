#pragma once

#include <string_view>

#include "text/language.hpp"

namespace zubda {

/// The language of most of the text, judged from a sample; "und" if there is no telling.
const Language& detect_language(std::string_view text);

}  // namespace zubda
