#pragma once

#include "group/grouping.hpp"

namespace zubda {

/// How deep a heading lies, from 1. One of unknown level is below all others.
int depth_of(const Heading& heading);

std::size_t words_in(const Analysis& analysis, std::uint32_t document);

/// Whether a document is long, and has headings or pages.
bool wants_brief(const Analysis& analysis, std::uint32_t document);

/// The parts or chapters, in reading order: the highest headings, and in place of one that holds
/// much of its document, those below it. None if the text has no headings.
Grouping group_by_section(const Analysis& analysis);

}  // namespace zubda
