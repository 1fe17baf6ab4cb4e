#pragma once

#include <vector>

#include "base/marked_text.hpp"
#include "text/language.hpp"

namespace zubda {

/// Appends a block's sentences: trimmed, in order, and each with a word in it.
void split_sentences(const MarkedText& marked, const Language& language, Span block,
                     std::vector<Span>& sentences);

}  // namespace zubda
