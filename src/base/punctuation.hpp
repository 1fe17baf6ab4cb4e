#pragma once

#include <optional>
#include <string_view>

#include "base/char_class.hpp"
#include "base/unicode.hpp"

namespace zubda {

inline bool is_one_of(char32_t code, std::u32string_view set) {
  return set.find(code) != std::u32string_view::npos;
}

/// Languages disagree on which way quotation marks face, so every one may close.
inline bool is_quote(char32_t code) {
  return code == '"' || code == '\'' || (code > 0x7F && is_one_of(code, U"“”„‘’«»‹›「」『』＂"));
}

/// What may follow a sentence's stop: quotation marks, brackets and a footnote's raised number.
inline bool is_closer(char32_t code) {
  return code == ')' || code == ']' || code == '*' || code == '_' ||
         (is_quote(code) && !is_one_of(code, U"„「『")) ||
         (code > 0x7F && (is_one_of(code, U"）】》〉⁰¹²³⁴⁵⁶⁷⁸⁹⁻˒") || is_invisible(code)));
}

inline bool is_question_mark(char32_t code) { return is_one_of(code, U"?؟？՞፧"); }

inline bool is_comma(char32_t code) { return is_one_of(code, U",;،؛，、；"); }

/// The offset of the first `mark` that white space follows, within the first `reach` bytes.
inline std::optional<std::size_t> find_before_space(std::string_view text, std::string_view mark,
                                                    std::size_t reach) {
  const std::string_view head = text.substr(0, reach);
  for (std::size_t at = head.find(mark); at != std::string_view::npos;
       at = head.find(mark, at + 1)) {
    std::size_t after = at + mark.size();
    while (is_invisible(char_at(text, after))) next_char(text, after);
    if (is_space(char_at(text, after))) return at;
  }
  return std::nullopt;
}

/// The last character before any closing quotation marks and brackets.
inline char32_t final_mark(std::string_view text) {
  std::size_t at = text.size();
  char32_t code = previous_char(text, at);
  while (is_closer(code) || is_space(code)) code = previous_char(text, at);
  return code;
}

/// Whether the text ends as a sentence does.
inline bool is_closed(std::string_view text) {
  const char32_t mark = final_mark(text);
  return is_stop(mark) && mark != ';';
}

}  // namespace zubda
