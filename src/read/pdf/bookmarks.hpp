#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace zubda {

class PdfFile;

struct Bookmark {
  std::string title;
  /// From 0.
  std::uint32_t page = 0;
  /// From 1.
  int level = 1;
};

/// The document outline (ISO 32000-1, 12.3.3), in order, less what points to no page.
std::vector<Bookmark> read_bookmarks(const PdfFile& file);

}  // namespace zubda
