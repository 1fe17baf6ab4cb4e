#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace zubda {

/// What the scanners need to know of a code point, as bits.
struct CharClass {
  /// Letters, marks and digits, and the invisible characters that occur inside words.
  static constexpr std::uint8_t word = 1;
  static constexpr std::uint8_t space = 2;
  /// May end a sentence.
  static constexpr std::uint8_t stop = 4;
  /// A word character of a script that is written without spaces.
  static constexpr std::uint8_t unspaced = 8;
  static constexpr std::uint8_t upper = 16;
  static constexpr std::uint8_t lower = 32;
  static constexpr std::uint8_t digit = 64;
  /// Set in every class, so that 0 can mean "not looked up yet".
  static constexpr std::uint8_t known = 128;
};

std::uint8_t look_up_class(char32_t code);

inline std::uint8_t class_of(char32_t code) {
  // Filled on demand: asking ICU about every character would cost more than a summary does.
  static std::array<std::uint8_t, 0x110000> classes;
  const std::atomic_ref slot(classes[code]);
  std::uint8_t found = slot.load(std::memory_order_relaxed);
  if (found == 0) [[unlikely]] {
    found = look_up_class(code);
    slot.store(found, std::memory_order_relaxed);
  }
  return found;
}

inline bool is_word_char(char32_t code) { return (class_of(code) & CharClass::word) != 0; }
inline bool is_space(char32_t code) { return (class_of(code) & CharClass::space) != 0; }
inline bool is_stop(char32_t code) { return (class_of(code) & CharClass::stop) != 0; }
inline bool is_unspaced(char32_t code) { return (class_of(code) & CharClass::unspaced) != 0; }
inline bool is_upper(char32_t code) { return (class_of(code) & CharClass::upper) != 0; }
inline bool is_lower(char32_t code) { return (class_of(code) & CharClass::lower) != 0; }
inline bool is_digit(char32_t code) { return (class_of(code) & CharClass::digit) != 0; }

/// Direction marks, joiners, the soft hyphen and the byte-order mark.
inline bool is_invisible(char32_t code) {
  return code >= 0xAD && (code == 0xAD || code == 0x61C || (code >= 0x200B && code <= 0x200F) ||
                          (code >= 0x202A && code <= 0x202E) ||
                          (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF);
}

inline bool is_letter(char32_t code) {
  return is_word_char(code) && !is_digit(code) && !is_invisible(code);
}

/// A capital, or a letter of a script that has none.
inline bool may_open_sentence(char32_t code) { return is_letter(code) && !is_lower(code); }

inline bool is_line_break(char32_t code) {
  return (code >= '\n' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029;
}

inline bool is_hebrew_letter(char32_t code) { return code >= U'א' && code <= U'ת'; }
inline bool is_hangul(char32_t code) { return code >= U'가' && code <= U'힣'; }
inline bool is_arabic_script(char32_t code) { return code >= 0x600 && code <= 0x6FF; }

/// Han and kana, where one character carries about as much as a short word.
inline bool is_ideographic(char32_t code) { return code >= 0x2E80 && is_unspaced(code); }

}  // namespace zubda
