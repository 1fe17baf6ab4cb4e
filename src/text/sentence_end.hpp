#pragma once

#include <cstddef>

#include "base/marked_text.hpp"
#include "text/language.hpp"

namespace zubda {

/// Where the sentence that begins `rest` ends: past its closing punctuation, or at the end of
/// `rest`.
std::size_t find_sentence_end(const MarkedText& marked, const Language& language, Span rest);

}  // namespace zubda
