#pragma once

#include <vector>

#include "base/marked_text.hpp"
#include "zubda/document.hpp"

namespace zubda {

/// Finds the title, and in a text that does not mark its headings, those and their levels.
void find_headings(const MarkedText& marked, std::vector<Block>& blocks);

}  // namespace zubda
