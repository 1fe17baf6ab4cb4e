#include "read/ocr/hocr.hpp"
#include "read/ocr/picture.hpp"
#include "read/print/layout.hpp"
#include "target.hpp"

// The steps before and after tesseract, which is a process of its own.
void zubda::fuzz::exercise(const std::string& bytes) {
  if (has_picture_signature(bytes)) {
    count_picture_pages(bytes);
  } else {
    check(lay_out_pages({parse_hocr(bytes).page}));
  }
}
