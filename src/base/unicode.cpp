#include "base/unicode.hpp"

#include <simdjson.h>
#include <unicode/utf8.h>

#include <array>
#include <cstdint>
#include <cstring>

#include "base/char_class.hpp"

namespace zubda {

std::optional<std::size_t> find_invalid_utf8(std::string_view text) {
  if (simdjson::validate_utf8(text)) return std::nullopt;
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t at = next;
    UChar32 code = 0;
    U8_NEXT(text.data(), next, text.size(), code);
    if (code < 0) return at;
  }
  return std::nullopt;
}

std::size_t count_chars(std::string_view text) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  std::size_t trails = 0;
  std::size_t at = 0;
  for (std::uint64_t bytes = 0; at + sizeof(bytes) <= text.size(); at += sizeof(bytes)) {
    std::memcpy(&bytes, text.data() + at, sizeof(bytes));
    // A 1 in each byte that starts with the bits 10; the product sums them in its top byte.
    trails += (bytes >> 7 & ~(bytes >> 6) & each_byte) * each_byte >> 56;
  }
  for (; at < text.size(); ++at) trails += is_trail_byte(text[at]) ? 1 : 0;
  return text.size() - trails;
}

void append_char(std::string& text, char32_t code) {
  std::array<char, U8_MAX_LENGTH> bytes{};
  std::size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, code);
  text.append(bytes.data(), size);
}

std::u32string to_utf32(std::string_view text) {
  std::u32string codes;
  codes.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) codes += next_char(text, at);
  return codes;
}

std::string to_utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t code : text) append_char(bytes, code);
  return bytes;
}

std::string_view trim(std::string_view text) {
  const auto is_visible_ascii = [](char byte) { return byte > ' ' && (byte & 0x80) == 0; };
  if (text.empty() || (is_visible_ascii(text.front()) && is_visible_ascii(text.back())))
    return text;
  const auto is_padding = [](char32_t code) { return is_space(code) || is_invisible(code); };
  std::size_t start = 0;
  std::size_t end = text.size();
  while (start < end && is_padding(char_at(text, start))) next_char(text, start);
  while (start < end && is_padding(char_before(text, end))) previous_char(text, end);
  return text.substr(start, end - start);
}

std::string unwrap(std::string_view text) {
  std::string line;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t start = at;
    if (!is_line_break(next_char(text, at))) continue;
    while (start > copied && is_space(char_before(text, start))) previous_char(text, start);
    while (is_space(char_at(text, at))) next_char(text, at);
    line += text.substr(copied, start - copied);
    if (!is_ideographic(char_before(text, start)) && !is_ideographic(char_at(text, at)))
      line += ' ';
    copied = at;
  }
  return line += text.substr(copied);
}

}  // namespace zubda
