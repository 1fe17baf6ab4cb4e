#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "zubda/document.hpp"

namespace zubda {

/// A printed line. Lengths are in points, from the page's top left corner.
struct PdfLine {
  /// In reading order, and not empty.
  std::string text;
  float left = 0;
  float right = 0;
  float top = 0;
  /// The height of its usual word, which stands for the size of its type.
  float size = 0;
  float first_word_width = 0;
  std::uint32_t page = 0;
  bool right_to_left = false;
  bool monospaced = false;

  float bottom() const { return top + size; }
  /// Narrower lines are labels, cells or the ends of paragraphs.
  bool could_fill_column() const { return right - left >= 8 * size; }
};

struct PdfText {
  /// In reading order.
  std::vector<PdfLine> lines;
  std::vector<float> page_heights;

  /// The lines of each page that has any.
  std::vector<std::span<PdfLine>> pages();
};

/// From what `pdftotext -bbox-layout` prints. Its plain output has no measurements, and misplaces
/// the numbers and punctuation of right-to-left lines.
PdfText parse_pdf_lines(std::string_view layout);

/// The size of most of the text.
float body_size(const std::vector<PdfLine>& lines);

/// Removes running heads, page numbers, footnotes and the lines of a table of contents.
void drop_page_furniture(PdfText& text);

/// Poppler interleaves the columns of a right-to-left page, or starts with the left one.
void order_right_to_left_columns(PdfText& text);

/// Joins lines into headings, paragraphs and list items.
Document join_pdf_lines(const PdfText& text);

}  // namespace zubda
