#include "base/char_class.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

namespace zubda {
namespace {

bool is_written_without_spaces(UChar32 code) {
  if (code < 0xE00) return false;
  return u_getIntPropertyValue(code, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT ||
         uscript_hasScript(code, USCRIPT_HAN) || uscript_hasScript(code, USCRIPT_HIRAGANA) ||
         uscript_hasScript(code, USCRIPT_KATAKANA);
}

bool may_end_sentence(UChar32 code) {
  constexpr UChar32 greek_question_mark = 0x37E;
  // The semicolon is the usual spelling of the Greek question mark.
  return u_hasBinaryProperty(code, UCHAR_S_TERM) || code == U'…' || code == U'។' || code == U'།' ||
         code == ';' || code == greek_question_mark;
}

std::uint8_t properties(UChar32 code) {
  constexpr UChar32 zero_width_space = 0x200B;
  // Python's str.split() also splits at these four separators, and budgets must hold there too.
  if (u_isUWhiteSpace(code) || (code >= 0x1C && code <= 0x1F)) return CharClass::space;
  if (may_end_sentence(code)) return CharClass::stop;
  if (is_invisible(code)) return code == zero_width_space ? 0 : CharClass::word;
  // Text from PDF files has radicals in place of the ideographs that look the same.
  if (u_hasBinaryProperty(code, UCHAR_RADICAL)) return CharClass::word | CharClass::unspaced;
  if ((U_GET_GC_MASK(code) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) == 0) return 0;
  if (u_isdigit(code)) return CharClass::word | CharClass::digit;
  if (is_written_without_spaces(code)) return CharClass::word | CharClass::unspaced;
  if (u_isupper(code) || u_istitle(code)) return CharClass::word | CharClass::upper;
  // Georgian has capitals in Unicode, but no sentence starts with one.
  const bool is_georgian = code >= 0x10D0 && code <= 0x10FF;
  return u_islower(code) && !is_georgian ? CharClass::word | CharClass::lower : CharClass::word;
}

}  // namespace

std::uint8_t look_up_class(char32_t code) {
  return CharClass::known | properties(static_cast<UChar32>(code));
}

}  // namespace zubda
