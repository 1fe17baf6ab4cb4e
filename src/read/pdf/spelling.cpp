#include <unicode/normalizer2.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/char_class.hpp"
#include "base/punctuation.hpp"
#include "base/unicode.hpp"
#include "read/builder.hpp"
#include "read/pdf/words.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

bool is_right_to_left(char32_t code) {
  if (code < 0x590) return false;
  const UCharDirection direction = u_charDirection(static_cast<UChar32>(code));
  return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
}

bool is_mark(char32_t code) {
  return code >= 0x300 && u_charType(static_cast<UChar32>(code)) == U_NON_SPACING_MARK;
}

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

/// Puts a vowel mark that came as a word of its own back beside its letter, at whose left edge it
/// is printed. Only the word's width is known, so within it the place is an estimate.
void place_mark(const PdfWord& mark, PdfWord& word) {
  constexpr std::size_t longest_word = 300;
  if (word.text.size() > longest_word) return;
  std::u32string text = to_utf32(word.text);
  const float share = std::clamp((mark.left - word.left) / std::max(word.width(), 1.0F), 0.F, 1.F);
  const auto letters = std::ssize(text) - std::ranges::count_if(text, is_mark);
  auto to_pass = std::min(std::lround(share * static_cast<float>(letters)), letters - 1);
  auto at = text.begin();
  for (; to_pass > 0; ++at) to_pass -= is_mark(*at) ? 0 : 1;
  // A mark follows its letter, and so in right-to-left text it stands before it.
  const auto letter = std::find_if(at, text.end(), is_right_to_left);
  text.insert((letter == text.end() ? at + 1 : letter) - text.begin(), to_utf32(mark.text));
  word.text = to_utf8(text);
}

/// The word that shows the line's baseline and size: the first in the size of most of the text.
Placed usual_place(std::span<const PdfWord> words) {
  // Boyer and Moore's majority vote.
  const PdfWord* usual = words.data();
  std::ptrdiff_t lead = 0;
  for (const PdfWord& word : words) {
    const bool agrees = std::abs(word.size() - usual->size()) < 0.1F;
    lead += (agrees ? 1 : -1) * std::ssize(word.text);
    if (lead < 0) {
      usual = &word;
      lead = -lead;
    }
  }
  // An exponent may be longer than its base.
  const PdfWord& first = words[0];
  const bool is_exponent = is_larger(first.size(), usual->size()) &&
                           first.baseline > usual->baseline && words.size() == 2 &&
                           first.size() < 2 * usual->size();
  return is_exponent ? first : *usual;
}

/// Writes raised and lowered numbers so that they cannot run into the number before them.
void mark_script(PdfWord& word, const Placed& line, std::string_view before) {
  if (!is_larger(line.size(), word.size())) return;
  const float rise = (line.baseline - word.baseline) / line.size();
  const char32_t last = char_before(before, before.size());
  const bool follows_number = is_digit(last) || is_one_of(last, U"⁰¹²³⁴⁵⁶⁷⁸⁹");
  if (rise > 0.15F) {
    word.text = raised(word.text);
    // Only the Latin digits have raised forms.
    if (follows_number && is_digit(char_at(word.text, 0))) word.text.insert(0, 1, '^');
  } else if (rise < -0.05F && follows_number) {
    std::u32string text = to_utf32(word.text);
    for (char32_t& code : text) code += code >= '0' && code <= '9' ? U'₀' - '0' : 0;
    word.text = to_utf8(text);
  }
}

/// In units of the type's size, no wider gap is left between the characters of a word...
constexpr float usual_kerning = 0.09F;

/// ...but for its letters, in a line that is s p a c e d, or whose spaces are far wider.
float widest_kerning(std::span<const PdfWord> words, float size) {
  constexpr std::size_t least_gaps = 3;
  constexpr float widest = 0.16F;
  constexpr float widest_spaced = 0.4F;
  std::vector<float> gaps;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const float gap = words[at].left - words[at - 1].right;
    if (gap > usual_kerning * size) gaps.push_back(gap);
  }
  if (gaps.size() < least_gaps) return 0;
  std::ranges::sort(gaps);
  const auto is_single = [](const PdfWord& word) { return count_chars(word.text) == 1; };
  if (std::ranges::all_of(words, is_single)) return std::min(1.3F * gaps[0], widest_spaced * size);
  return std::min(gaps[gaps.size() / 2] / 2, widest * size);
}

/// Whether the piece is the rest of the word.
bool continues_word(const PdfWord& word, const PdfWord& piece, float size, float kerning) {
  const float gap = piece.left - word.right;
  // A drop capital stands further from the rest of its word.
  if (gap <= usual_kerning * (word.size() > 2 * size ? word.size() : size)) return true;
  const char32_t last = char_before(word.text, word.text.size());
  const char32_t first = char_at(piece.text, 0);
  if (is_ideographic(last) && is_ideographic(first)) return gap < 0.45F * size;
  return gap <= kerning && is_letter(last) && is_letter(first);
}

/// Joins the pieces that touch, and gives how many words are left at the front.
std::size_t join_pieces(std::span<PdfWord> pieces, const Placed& line) {
  const float kerning = widest_kerning(pieces, line.size());
  std::vector<PdfWord> marks;
  std::size_t count = 0;
  PdfWord previous;
  for (PdfWord& piece : pieces) {
    // Printed twice, for a shadow or to look bold.
    if (piece.text == previous.text && piece.left - previous.left < 0.3F * piece.width()) continue;
    previous = piece;
    if (is_overlay(piece)) {
      marks.push_back(std::move(piece));
      continue;
    }
    PdfWord* word = count == 0 ? nullptr : &pieces[count - 1];
    mark_script(piece, line, word == nullptr ? "" : std::string_view(word->text));
    if (word != nullptr && continues_word(*word, piece, line.size(), kerning)) {
      word->text += piece.text;
      word->right = std::max(word->right, piece.right);
    } else if (&piece != &pieces[count++]) {
      pieces[count - 1] = std::move(piece);
    }
  }
  std::size_t at = 0;
  for (const PdfWord& mark : marks) {
    while (at < count && pieces[at].right < mark.left) ++at;
    if (at < count) place_mark(mark, pieces[at]);
  }
  return count;
}

/// Justified Arabic stretches its words with tatweels, which LibreOffice records as '#'.
std::string without_stretching(const std::u32string& text) {
  constexpr std::u32string_view stretches = U"ـ#";
  const auto joins = [](char32_t code) { return is_right_to_left(code) || is_mark(code); };
  std::u32string plain;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_not_of(stretches, at), text.size());
    if (at > 0 && end < text.size() && joins(text[at - 1]) && joins(text[end])) at = end;
    const std::size_t count = std::max<std::size_t>(end - at, 1);
    plain.append(text, at, count);
    at += count;
  }
  return to_utf8(plain);
}

/// The inverse of the Unicode bidirectional algorithm.
std::string reading_order(const std::string& printed, bool right_to_left, bool mirror) {
  const icu::UnicodeString visual = icu::UnicodeString::fromUTF8(printed);
  const icu::LocalUBiDiPointer bidi(ubidi_open());
  UErrorCode status = U_ZERO_ERROR;
  ubidi_setReorderingMode(bidi.getAlias(), UBIDI_REORDER_INVERSE_LIKE_DIRECT);
  ubidi_setPara(bidi.getAlias(), visual.getBuffer(), visual.length(), right_to_left ? 1 : 0,
                nullptr, &status);
  icu::UnicodeString logical;
  const std::int32_t length =
      ubidi_writeReordered(bidi.getAlias(), logical.getBuffer(visual.length()), visual.length(),
                           mirror ? UBIDI_DO_MIRRORING : 0, &status);
  logical.releaseBuffer(length);
  std::string text;
  return U_SUCCESS(status) != 0 ? logical.toUTF8String(text) : printed;
}

/// Spells out ligatures such as "ﬁ", the positional forms of Arabic letters, and the punctuation
/// of vertical text.
std::string without_presentation_forms(std::string_view text) {
  if (text.find('\xEF') == std::string_view::npos) return std::string(text);
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* nfkc = icu::Normalizer2::getNFKCInstance(status);
  std::string plain;
  for (const char32_t code : to_utf32(text)) {
    icu::UnicodeString letters(static_cast<UChar32>(code));
    if (code >= 0xFB00 && code <= 0xFEFC) letters = nfkc->normalize(letters, status).trim();
    letters.toUTF8String(plain);
  }
  return plain;
}

struct LetterCount {
  std::size_t right_to_left = 0;
  std::size_t all = 0;

  void add(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
      const char32_t code = next_char(text, at);
      right_to_left += is_right_to_left(code) ? 1 : 0;
      all += is_letter(code) ? 1 : 0;
    }
  }
  bool leans_right() const { return 2 * right_to_left > all; }
};

/// Only these bytes begin a character of a right-to-left script in UTF-8.
bool may_be_right_to_left(const PageLine& line) {
  return std::ranges::any_of(
      line.text, [](unsigned char byte) { return (byte >= 0xD6 && byte <= 0xE0) || byte == 0xEF; });
}

/// Some programs record the bracket that was typed, others the shape that is printed.
bool has_mirrored_brackets(std::span<const PrintedPage> pages) {
  std::ptrdiff_t lead = 0;
  for (const PrintedPage& page : pages) {
    for (const PageLine& line : page.lines) {
      const std::string_view text = line.text;
      for (std::size_t at = 0; (at = text.find_first_of("()", at)) != text.npos; ++at) {
        if (is_right_to_left(char_before(text, at)) && !is_word_char(char_at(text, at + 1)))
          lead += text[at] == ')' ? 1 : -1;
      }
    }
  }
  return lead > 0;
}

void turn_lines_round(PrintedPage& page, bool mirror) {
  LetterCount on_page;
  for (const PageLine& line : page.lines) on_page.add(line.text);
  const PageLine* above = nullptr;
  for (PageLine& line : page.lines) {
    LetterCount letters;
    letters.add(line.text);
    // Names and terms in Latin letters may fill a line of a right-to-left paragraph.
    const bool goes_on = above != nullptr && above->right_to_left && above->could_fill_column() &&
                         std::abs(above->right - line.right) < line.size() &&
                         line.top() - above->bottom() < line.size() && !is_closed(above->text);
    line.right_to_left =
        letters.leans_right() || goes_on || (on_page.leans_right() && letters.right_to_left > 0);
    if (line.right_to_left || letters.right_to_left > 0)
      line.text =
          reading_order(without_stretching(to_utf32(line.text)), line.right_to_left, mirror);
    above = &line;
  }
}

}  // namespace

bool is_overlay(const PdfWord& word) {
  if (char_at(word.text, 0) < 0x300) return false;
  const std::u32string text = to_utf32(word.text);
  // Some fonts draw the alef of lam-alef as they do a mark, without a width.
  return std::ranges::all_of(text, is_mark) ||
         (word.width() == 0 && text.size() == 1 && is_right_to_left(text[0]));
}

PageLine spell_line(std::span<PdfWord> words) {
  PageLine line{usual_place(words)};
  // A symbol's or a bullet's font says nothing of the line, nor does a command's in a heading.
  const auto all = [&](bool Type::* style) {
    bool found = false;
    for (const PdfWord& word : words) {
      if (word.type.*style) {
        found |= has_letter(word.text);
      } else if (!word.type.monospaced && count_chars(word.text) > 1 && has_letter(word.text)) {
        return false;
      }
    }
    return found || std::ranges::all_of(words, style, &PdfWord::type);
  };
  line.type = {line.size(), all(&Type::bold), all(&Type::italic), all(&Type::monospaced)};
  words = words.first(join_pieces(words, line));
  if (words.empty()) return line;
  line.left = words.front().left;
  line.right = words.back().right;
  line.left_word_width = words.front().width();
  line.right_word_width = words.back().width();

  for (const PdfWord& word : words) (line.text += word.text) += ' ';
  line.text.pop_back();
  return line;
}

void put_in_reading_order(std::span<PrintedPage> pages) {
  std::optional<bool> mirror;
  for (PrintedPage& page : pages) {
    if (std::ranges::any_of(page.lines, may_be_right_to_left)) {
      if (!mirror) mirror = has_mirrored_brackets(pages);
      turn_lines_round(page, *mirror);
    }
    for (PageLine& line : page.lines) {
      // A soft hyphen that is printed is a hyphen.
      if (line.text.ends_with("\u00AD")) {
        line.text.pop_back();
        line.text.back() = '-';
      }
      if (!is_plain_ascii(line.text)) line.text = trim(without_presentation_forms(line.text));
    }
    page.erase_empty_lines();
  }
}

}  // namespace zubda
