#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "read/print/page.hpp"
#include "zubda/document.hpp"

// This folder makes a document of printed pages, whether a PDF holds their text or it was
// recognised in a scan.

namespace zubda {

struct Bookmark {
  std::string title;
  /// From 0.
  std::uint32_t page = 0;
  /// From 1.
  int level = 1;
};

/// What a file says of itself.
struct StatedOutline {
  std::string title;
  std::vector<Bookmark> bookmarks;
};

/// From lines that are each in reading order, and are listed as they were drawn.
Document lay_out_pages(std::vector<PrintedPage> pages, const StatedOutline& outline = {});

}  // namespace zubda
