#pragma once

#include <string>
#include <vector>

#include "read/zip.hpp"

namespace zubda {

/// What an EPUB says of itself.
struct Spine {
  struct Item {
    std::string part;
    /// From the table of contents.
    std::string label{};
    /// The book calls it its cover, contents or the like, or starts reading after it.
    bool is_matter = false;
  };

  std::string title;
  /// In reading order, each once.
  std::vector<Item> items;
  std::vector<std::string> style_sheets;
};

/// Throws Error if the archive is no EPUB, or its text is encrypted.
Spine read_spine(const ZipArchive& archive);

}  // namespace zubda
