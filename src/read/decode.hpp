#pragma once

#include <string>
#include <string_view>

namespace zubda {

bool is_known_encoding(const std::string& name);

/// The encoding that a leading byte-order mark stands for; empty without one.
std::string_view marked_encoding(std::string_view bytes);

/// Valid UTF-8 without NUL, from bytes in the encoding that their byte-order mark names, or else
/// in `encoding`, or else in UTF-8. The mark is kept, so that offsets into a UTF-8 file hold.
/// Throws UsageError for an unknown encoding, and an Error without the file's name for bad bytes.
std::string decode(std::string bytes, const std::string& encoding);
/// Its two steps.
std::string transcode(std::string bytes, const std::string& encoding);
void check_is_text(std::string_view bytes);

/// The character that markup gives by its number; U+FFFD if there is none such.
inline char32_t as_character(char32_t code) {
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code == 0 || code > 0x10FFFF || is_surrogate ? U'\uFFFD' : code;
}

/// With U+FFFD for each sequence that is not UTF-8, and a space for each NUL.
std::string repair_utf8(std::string bytes);

/// The text after its byte-order mark, if it has one.
inline std::string_view without_mark(std::string_view text) {
  constexpr std::string_view mark = "\uFEFF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

}  // namespace zubda
