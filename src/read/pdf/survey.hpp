#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "read/print/page.hpp"

namespace zubda {

class PdfObject;

/// The way in which a line runs across the page as it is shown.
enum class LineDirection : std::uint8_t { right, down, left, up };

/// Where the text from here on is set in one type, in points from the page's top left corner.
struct TypeMark {
  float x = 0;
  float y = 0;
  Type type;
  LineDirection direction = LineDirection::right;
};

/// What pdftotext does not tell of a page.
struct PageSurvey {
  std::vector<TypeMark> marks;
  /// It is shown turned by a quarter, so that its width and height change places.
  bool turned = false;
  /// False if nothing at all is drawn on it.
  bool inked = true;
  /// A picture covers most of it.
  bool pictured = false;
  /// Its objects were changed, so pdftotext must be given the changed file.
  bool edited = false;
};

/// Follows the pages' drawing instructions. On the way it takes out diagonal text, which is a
/// watermark's or a stamp's, and reverses ligatures.
std::vector<PageSurvey> survey_pages(std::span<const PdfObject> pages);

}  // namespace zubda
