#pragma once

#include <vector>

#include "base/marked_text.hpp"
#include "text/language.hpp"

namespace zubda {

/// Thai has no full stop: a space ends a sentence, but also a clause, a name or a number.
void split_at_thai_spaces(const MarkedText& marked, const Language& thai, Span span,
                          std::vector<Span>& sentences);

}  // namespace zubda
