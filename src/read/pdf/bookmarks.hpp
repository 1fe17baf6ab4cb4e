#pragma once

#include <vector>

#include "read/print/layout.hpp"

namespace zubda {

class PdfFile;

/// The document outline (ISO 32000-1, 12.3.3), in order, less what points to no page.
std::vector<Bookmark> read_bookmarks(const PdfFile& file);

}  // namespace zubda
