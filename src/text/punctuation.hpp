#pragma once

#include <string_view>

#include "text/char_class.hpp"
#include "text/unicode.hpp"

namespace zubda {

inline bool is_one_of(char32_t code, std::u32string_view set) {
  return set.find(code) != std::u32string_view::npos;
}

/// Languages disagree on which way quotation marks face, so every one may close.
inline bool is_quote(char32_t code) {
  return code == '"' || code == '\'' || (code > 0x7F && is_one_of(code, U"“”„‘’«»‹›「」『』＂"));
}

inline bool is_closer(char32_t code) {
  return code == ')' || code == ']' || code == '*' || code == '_' ||
         (is_quote(code) && !is_one_of(code, U"„「『")) ||
         (code > 0x7F && (is_one_of(code, U"）】》〉") || is_invisible(code)));
}

inline bool is_comma(char32_t code) { return is_one_of(code, U",;،؛，、；"); }

/// The last character before any closing quotation marks and brackets.
inline char32_t final_mark(std::string_view text) {
  std::size_t at = text.size();
  char32_t code = previous_char(text, at);
  while (is_closer(code) || code == ' ') code = previous_char(text, at);
  return code;
}

/// Whether the text ends as a sentence does.
inline bool is_closed(std::string_view text) {
  const char32_t mark = final_mark(text);
  return is_stop(mark) && mark != ';';
}

}  // namespace zubda
