#pragma once

#include <cstddef>
#include <string>

// pdftotext lists a line's glyphs from left to right, but the letters of one glyph in reading
// order. Once the line is turned round, "خلال" with its lam-alef ligature reads "خالل", and nothing
// in the output tells that from a true alef-lam. So it is given a copy of the PDF in which the
// right-to-left letters of each glyph are listed from left to right too.

namespace zubda {

/// Reverses the hexadecimal UTF-16 string whose digits begin at `start`, and says so, if it is
/// several Hebrew or Arabic characters.
bool reverse_ligature(std::string& stream, std::size_t start);

/// The same for all of a font's character map (ISO 32000-1, 9.10.3).
bool reverse_ligatures(std::string& character_map);

}  // namespace zubda
