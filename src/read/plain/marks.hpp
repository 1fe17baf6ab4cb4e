#pragma once

#include <vector>

#include "read/plain/line.hpp"

namespace zubda {

/// Finds the Markdown in plain text. Headings and a table's rows lose their marks, rules go, and
/// the lines of fenced code become one.
void read_marks(const MarkedText& marked, std::vector<TextLine>& lines);

}  // namespace zubda
