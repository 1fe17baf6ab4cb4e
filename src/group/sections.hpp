#pragma once

#include "group/grouping.hpp"

namespace zubda {

/// Whether the text is one document that a reader would want a brief of.
bool is_long_with_headings(const Analysis& analysis);

/// The parts or chapters, in reading order: the highest headings, and in place of one that holds
/// much of its document, those below it. None if the text has no headings.
Grouping group_by_section(const Analysis& analysis);

}  // namespace zubda
