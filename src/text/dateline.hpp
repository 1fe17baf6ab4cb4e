#pragma once

#include "base/marked_text.hpp"
#include "text/language.hpp"

namespace zubda {

/// A story's first block without the "CAIRO (Agency) -- " or "KUALA LUMPUR: " that may head it.
Span skip_dateline(const MarkedText& marked, const Language& language, Span block);

}  // namespace zubda
