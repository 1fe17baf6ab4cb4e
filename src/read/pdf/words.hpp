#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/pdf/survey.hpp"
#include "read/print/page.hpp"

namespace zubda {

/// Its characters are as printed, from left to right.
struct PdfWord : Placed {
  std::string text{};
};

/// The pages in what `pdftotext -raw -bbox` prints. Its plain output has no measurements, and
/// misplaces the numbers and punctuation of right-to-left lines. Pages may lack their surveys.
std::vector<PrintedPage> parse_pdf_pages(std::string_view boxes,
                                         std::span<const PageSurvey> surveys);

/// From upright words in the order in which they are drawn.
std::vector<PageLine> group_into_lines(std::vector<PdfWord> words);

/// The line that the words make, which are in order from left to right.
PageLine spell_line(std::span<PdfWord> words);

/// Whether it is nothing but vowel marks and accents, which stand over another word.
bool is_overlay(const PdfWord& word);

/// Turns right-to-left lines round, and spells out ligatures.
void put_in_reading_order(std::span<PrintedPage> pages);

}  // namespace zubda
