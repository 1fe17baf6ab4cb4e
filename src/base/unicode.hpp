#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// All but find_invalid_utf8() take valid UTF-8, and offsets at the start of a code point.

namespace zubda {

/// The offset of the first byte that is not part of valid UTF-8.
std::optional<std::size_t> find_invalid_utf8(std::string_view text);

/// The code point at `at`, which moves past it.
inline char32_t next_char(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<unsigned char>(text[at++]);
  if (lead < 0x80) return lead;
  const auto trail = [&] { return static_cast<char32_t>(text[at++] & 0x3F); };
  char32_t code = trail();
  if (lead < 0xE0) return (lead & 0x1FU) << 6 | code;
  code = code << 6 | trail();
  if (lead < 0xF0) return (lead & 0x0FU) << 12 | code;
  return (lead & 0x07U) << 18 | code << 6 | trail();
}

inline bool is_trail_byte(char byte) { return (byte & 0xC0) == 0x80; }

/// The code point at `at`; 0 past the end.
inline char32_t char_at(std::string_view text, std::size_t at) {
  return at < text.size() ? next_char(text, at) : 0;
}

/// The code point before `at`, which moves to its start; 0 at the start.
inline char32_t previous_char(std::string_view text, std::size_t& at) {
  if (at == 0) return 0;
  do {
    --at;
  } while (is_trail_byte(text[at]));
  return char_at(text, at);
}

inline char32_t char_before(std::string_view text, std::size_t at) {
  return previous_char(text, at);
}

std::size_t count_chars(std::string_view text);
void append_char(std::string& text, char32_t code);
std::u32string to_utf32(std::string_view text);
std::string to_utf8(std::u32string_view text);

/// Without white space and invisible marks at its ends.
std::string_view trim(std::string_view text);

/// With one space for each run of white space that holds a line break.
std::string unwrap(std::string_view text);

}  // namespace zubda
