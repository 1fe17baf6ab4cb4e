#pragma once

#include <vector>

#include "text/language.hpp"
#include "text/marked_text.hpp"

namespace zubda {

/// Appends a block's sentences: trimmed, in order, and each with a word in it.
void split_sentences(const MarkedText& marked, const Language& language, Span block,
                     std::vector<Span>& sentences);

}  // namespace zubda
