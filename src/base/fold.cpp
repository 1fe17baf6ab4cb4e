#include "base/fold.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "base/char_class.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

bool is_ascii(std::string_view text) {
  // Words are too short for a loop that the compiler vectorises to pay.
  return std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
}

std::string nfkc_casefold(std::string_view word) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::Normalizer2* const normalizer =
      icu::Normalizer2::getNFKCCasefoldInstance(status);
  std::string folded;
  icu::StringByteSink<std::string> sink(&folded);
  normalizer->normalizeUTF8(0, {word.data(), static_cast<int32_t>(word.size())}, sink, nullptr,
                            status);
  return folded;
}

bool is_decoration(char32_t code) {
  constexpr char32_t tatweel = 0x640;
  if (code < 0x590 || code > 0x6FF || (code >= U'ء' && code < tatweel)) return false;
  return code == tatweel || u_charType(static_cast<UChar32>(code)) == U_NON_SPACING_MARK;
}

char32_t plain_form(char32_t code) {
  if (code == U'’' || code == U'׳') return '\'';
  if (code == U'״') return '"';
  if (code == U'‐') return '-';
  return is_digit(code) ? '0' + u_charDigitValue(static_cast<UChar32>(code)) : code;
}

char32_t unified_letter(char32_t code) {
  switch (code) {
    case U'أ':
    case U'إ':
    case U'آ':
    case U'ٱ':
      return U'ا';
    case U'ى':
    case U'ی':
      return U'ي';
    case U'ة':
      return U'ه';
    case U'ک':
      return U'ك';
    default:
      return code;
  }
}

}  // namespace

std::string fold(std::string_view word) {
  if (is_ascii(word)) return ascii_lower(word);
  constexpr char32_t dot_above = 0x307;
  const std::string folded = nfkc_casefold(word);
  std::string plain;
  plain.reserve(folded.size());
  for (std::size_t at = 0; at < folded.size();) {
    const char32_t code = next_char(folded, at);
    // Turkish İ folds to i and a second dot.
    const bool is_spare_dot = code == dot_above && plain.ends_with('i');
    if (!is_spare_dot && !is_decoration(code)) append_char(plain, plain_form(code));
  }
  return plain;
}

std::string unify_spelling(std::string folded) {
  if (is_ascii(folded)) return folded;
  for (std::size_t at = 0; at < folded.size();) {
    const char32_t code = next_char(folded, at);
    if (const char32_t unified = unified_letter(code); unified != code) {
      folded.replace(at - 2, 2, to_utf8({&unified, 1}));
    }
  }
  return folded;
}

}  // namespace zubda
