#pragma once

#include "base/marked_text.hpp"

namespace zubda {

/// A story's first block without the "CAIRO (Reuters) - " that may head it. Only a news agency's
/// name makes a dateline: without one, it looks just like "FALSE - " or a speaker's name.
Span skip_dateline(const MarkedText& marked, Span block);

}  // namespace zubda
