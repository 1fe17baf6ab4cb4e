#pragma once

#include <string_view>

#include "text/stemmer.hpp"

namespace zubda {

/// Empty if Snowball lacks the language, which is an ISO 639-1 code.
Stemmer make_snowball_stemmer(std::string_view language);

}  // namespace zubda
