#pragma once

#include <cstddef>
#include <string_view>

#include "base/bitmap.hpp"
#include "zubda/document.hpp"

namespace zubda {

/// Valid UTF-8 with its bytes classified once, for lines, sentences and words to be found from.
struct MarkedText {
  MarkedText() = default;
  explicit MarkedText(std::string_view utf8) { assign(utf8); }

  /// Reuses the bitmaps' memory.
  void assign(std::string_view utf8);

  std::string_view slice(Span span) const { return text.substr(span.start, span.end - span.start); }
  /// Without white space and invisible marks at its ends.
  Span trimmed(Span span) const;
  /// The pieces between white space.
  std::size_t count_pieces(Span span) const { return space.count_gaps(span.start, span.end); }
  bool has_word(Span span) const { return word.next_set(span.start, span.end) < span.end; }

  std::string_view text;
  // Every byte of a character of that CharClass is set.
  Bitmap word;
  Bitmap space;
  Bitmap stop;
  Bitmap unspaced;
  Bitmap line_break;
  bool has_unspaced = false;
  /// The first byte of each word that a dictionary has found so far, since looking is slow.
  mutable Bitmap dictionary_words;
};

}  // namespace zubda
