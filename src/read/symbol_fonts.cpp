#include "read/symbol_fonts.hpp"

#include <algorithm>

#include "base/parse.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

constexpr char32_t unknown_sign = U'\uFFFD';

/// Adobe's Symbol encoding.
char32_t shown_in_symbol(char32_t code) {
  constexpr std::u32string_view from_20 =
      U" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
      U"‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
  constexpr std::u32string_view from_a0 =
      U" ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓"
      U"◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪\uFFFD⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭";
  static_assert(from_20.size() == 95 && from_a0.size() == 95);
  if (code - 0x20 < from_20.size()) return from_20[code - 0x20];
  return code - 0xA0 < from_a0.size() ? from_a0[code - 0xA0] : unknown_sign;
}

/// `pairs` has each code, then its sign.
char32_t shown_by_pairs(std::u32string_view pairs, char32_t code) {
  for (std::size_t at = 0; at < pairs.size(); at += 2) {
    if (pairs[at] == code) return pairs[at + 1];
  }
  return unknown_sign;
}

char32_t shown_sign(SymbolFont font, char32_t code) {
  // Those that say something in a sentence or a table: ticks, boxes, arrows, faces and bullets.
  constexpr std::u32string_view wingdings =
      U"(☎*✉C👍D👎J☺K😐L☹l●n■o☐p☐q☐r☐u◆v❖\x9F•\xA1○\xA7▪\xA8☐\xAB★\xD8➢\xDF←\xE0→\xE1↑\xE2↓"
      U"\xE7←\xE8→\xE9↑\xEA↓\xEF⇦\xF0⇨\xF1⇧\xF2⇩\xF3⇔\xFB✗\xFC✓\xFD☒\xFE☑";
  constexpr std::u32string_view wingdings_2 = U"O✗P✓Q☒R☑S☒T☒\x97•\xA3☐";
  if (font == SymbolFont::symbol) return shown_in_symbol(code);
  if (font == SymbolFont::other) return unknown_sign;
  return shown_by_pairs(font == SymbolFont::wingdings ? wingdings : wingdings_2, code);
}

}  // namespace

SymbolFont symbol_font_named(std::string_view family) {
  std::string name = ascii_lower(trim(family.substr(0, family.find(','))));
  std::erase_if(name, [](char byte) { return byte == '"' || byte == '\''; });
  // LibreOffice numbers a font that it declares twice.
  if (name == "symbol" || name == "symbol1") return SymbolFont::symbol;
  if (name == "wingdings") return SymbolFont::wingdings;
  if (name == "wingdings 2") return SymbolFont::wingdings_2;
  return name == "wingdings 3" || name == "webdings" ? SymbolFont::other : SymbolFont::none;
}

std::string shown_in(SymbolFont font, std::string_view text) {
  if (font == SymbolFont::none) return std::string(text);
  std::string shown;
  for (std::size_t at = 0; at < text.size();) {
    char32_t code = next_char(text, at);
    if (is_moved_sign(code)) code = std::max<char32_t>(code & 0xFF, ' ');
    const bool is_own = code > ' ' && code <= 0xFF && code != U'\u00A0';
    append_char(shown, is_own ? shown_sign(font, code) : code);
  }
  return shown;
}

}  // namespace zubda
