#pragma once

#include <string>

namespace zubda {

/// pdftotext lists a line's glyphs from left to right, but the letters of one glyph in reading
/// order. Once the line is turned round, "خلال" with its lam-alef ligature reads "خالل", and
/// nothing in the output tells that from a true alef-lam.
///
/// So this appends an update to the PDF (ISO 32000-1, 7.5.6) in which the right-to-left letters of
/// each glyph are listed from left to right too. A PDF without such glyphs stays as it is.
void reverse_ligatures(std::string& pdf);

}  // namespace zubda
