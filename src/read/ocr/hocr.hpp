#pragma once

#include <string>

#include "read/print/page.hpp"

namespace zubda {

struct RecognizedPage {
  PrintedPage page{};
  /// tesseract's, from 0 to 100, over all characters.
  float confidence = 0;
};

/// From the hOCR that tesseract prints for one page. The page is turned upright and straight, and
/// scaled to the size of a sheet of paper.
RecognizedPage parse_hocr(std::string hocr);

}  // namespace zubda
