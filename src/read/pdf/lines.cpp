#include "read/pdf/lines.hpp"

#include <unicode/normalizer2.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <utility>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "read/markup.hpp"

namespace zubda {
namespace {

bool is_right_to_left(char32_t code) {
  if (code < 0x590) return false;
  const UCharDirection direction = u_charDirection(static_cast<UChar32>(code));
  return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
}

bool is_mark(char32_t code) { return u_charType(static_cast<UChar32>(code)) == U_NON_SPACING_MARK; }

/// Its characters are as printed, from left to right.
struct Word {
  std::u32string text;
  float left = 0;
  float right = 0;
  float top = 0;
  float bottom = 0;

  float width() const { return right - left; }
  float height() const { return bottom - top; }
};

using Row = std::vector<Word>;

float number(std::string_view text) {
  float value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  constexpr float beyond_any_page = 1e6;
  return std::abs(value) < beyond_any_page ? value : 0;
}

/// Gives a line that is printed sideways the coordinates that it has for a reader who turns it.
void turn_upright(Row& row) {
  const float rise = row.front().top - row.back().top;
  if (std::abs(rise) <= row.front().width() || row.front().left != row.back().left) return;
  for (Word& word : row) {
    word = rise > 0 ? Word{word.text, -word.bottom, -word.top, word.left, word.right}
                    : Word{word.text, word.top, word.bottom, -word.right, -word.left};
  }
}

/// Poppler splits a line at a bullet, a wide space or a raised vowel mark.
bool continues_row(const Row& row, const Row& piece, bool same_block) {
  const Word& ours = row.back();
  const Word& theirs = piece.front();
  const float overlap = std::min(ours.bottom, theirs.bottom) - std::max(ours.top, theirs.top);
  if (overlap <= 0.6F * std::max(ours.height(), theirs.height())) return false;
  const float gap = std::max(theirs.left - ours.right, row.front().left - piece.back().right);
  // Between whole lines, a gap that would suit a bullet is the gutter of two columns.
  const auto is_marker = [](const Row& words) {
    return words.size() == 1 && words[0].text.size() <= 5;
  };
  return same_block || gap < (is_marker(row) || is_marker(piece) ? 2 : 0.5F) * ours.height();
}

/// Puts a vowel mark that came as a word of its own back beside its letter, at whose left edge it
/// is printed. Only the word's width is known, so within it the place is an estimate.
void place_mark(const Word& mark, Word& word) {
  constexpr std::size_t longest_word = 100;
  if (word.text.size() > longest_word) return;
  const float share = std::clamp((mark.left - word.left) / std::max(word.width(), 1.0F), 0.F, 1.F);
  const auto letters = std::ssize(word.text) - std::ranges::count_if(word.text, is_mark);
  auto to_pass = std::min(std::lround(share * static_cast<float>(letters)), letters - 1);
  auto at = word.text.begin();
  for (; to_pass > 0; ++at) to_pass -= is_mark(*at) ? 0 : 1;
  // A mark follows its letter, and so in right-to-left text it stands before it.
  const auto letter = std::find_if(at, word.text.end(), is_right_to_left);
  word.text.insert((letter == word.text.end() ? at + 1 : letter) - word.text.begin(), mark.text);
}

/// Sorts a row's pieces, and joins those that touch.
Row whole_words(Row pieces) {
  std::ranges::sort(pieces, {}, [](const Word& word) { return std::pair(word.left, word.right); });
  Row words;
  Row marks;
  for (Word& piece : pieces) {
    // Some fonts draw the alef of lam-alef as they do a mark, without a width.
    const bool is_overlay =
        piece.width() == 0 && is_right_to_left(piece.text[0]) && piece.text.size() == 1;
    if (is_overlay || std::ranges::all_of(piece.text, is_mark)) {
      marks.push_back(std::move(piece));
    } else if (words.empty() || piece.left - words.back().right > 0.08F * piece.height()) {
      words.push_back(std::move(piece));
    } else {
      words.back().text += piece.text;
      words.back().right = std::max(words.back().right, piece.right);
    }
  }
  auto word = words.begin();
  for (const Word& mark : marks) {
    while (word != words.end() && word->right < mark.left) ++word;
    if (word != words.end()) place_mark(mark, *word);
  }
  return words;
}

/// Justified Arabic stretches its words with tatweels, which LibreOffice records as '#'.
void remove_stretching(std::u32string& word) {
  constexpr std::u32string_view stretches = U"ـ#";
  const auto joins = [](char32_t code) { return is_right_to_left(code) || is_mark(code); };
  std::u32string plain;
  for (std::size_t at = 0; at < word.size();) {
    const std::size_t end = std::min(word.find_first_not_of(stretches, at), word.size());
    if (at > 0 && end < word.size() && joins(word[at - 1]) && joins(word[end])) at = end;
    const std::size_t count = std::max<std::size_t>(end - at, 1);
    plain.append(word, at, count);
    at += count;
  }
  word = std::move(plain);
}

bool is_monospaced(const Row& words) {
  const auto pitch = [](const Word& word) {
    return word.width() / static_cast<float>(word.text.size());
  };
  return words.size() > 1 && std::ranges::all_of(words, [&](const Word& word) {
           return word.text[0] < 0x80 && std::abs(pitch(word) - pitch(words[0])) < 0.02F;
         });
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

/// Spells out ligatures such as "ﬁ", and the positional forms of Arabic letters.
std::string without_presentation_forms(std::string text) {
  if (text.find('\xEF') == std::string::npos) return text;
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* nfkc = icu::Normalizer2::getNFKCInstance(status);
  std::string plain;
  for (const char32_t code : to_utf32(text)) {
    const bool is_form = (code >= 0xFB00 && code <= 0xFDFF) || (code >= 0xFE70 && code <= 0xFEFC);
    icu::UnicodeString letters(static_cast<UChar32>(code));
    if (is_form) letters = nfkc->normalize(letters, status).trim();
    letters.toUTF8String(plain);
  }
  return plain;
}

class LayoutReader final : public MarkupHandler {
 public:
  void open(const Tag& tag) override {
    if (tag.name == "page") {
      end_row();
      text_.page_heights.push_back(number(tag["height"]));
    } else if (tag.name == "block") {
      same_block_ = false;
      blocks_.emplace_back();
    } else if (tag.name == "word" && !blocks_.empty() && !text_.page_heights.empty()) {
      in_word_ = true;
      word_ = {U"", number(tag["xmin"]), number(tag["xmax"]), number(tag["ymin"]),
               number(tag["ymax"])};
    }
  }

  void text(std::string_view text) override {
    if (!std::exchange(in_word_, false) || trim(text).empty()) return;
    word_.text = to_utf32(text);
    piece_.push_back(std::move(word_));
  }

  void close(std::string_view name) override {
    in_word_ = false;
    if (name != "line" || piece_.empty()) return;
    turn_upright(piece_);
    if (!row_.empty() && !continues_row(row_, piece_, same_block_)) end_row();
    if (row_.empty()) row_block_ = blocks_.size() - 1;
    std::ranges::move(piece_, std::back_inserter(row_));
    piece_.clear();
    same_block_ = true;
  }

  PdfText finish() && {
    end_row();
    for (std::size_t at = 0; at < text_.lines.size(); ++at) {
      PdfLine& line = text_.lines[at];
      const Letters& block = blocks_[extras_[at].block];
      // In a right-to-left document, names and terms in Latin letters may fill most of a block.
      const bool is_latin = block.all > 0 && block.right_to_left == 0;
      line.right_to_left = block.leans_right() || (all_.leans_right() && !is_latin);
      if (line.right_to_left) line.first_word_width = extras_[at].rightmost_word_width;
      if (line.right_to_left || block.right_to_left > 0)
        line.text = reading_order(line.text, line.right_to_left, mirrored_brackets_ > 0);
      // A soft hyphen that is printed is a hyphen.
      if (line.text.ends_with("\u00AD")) line.text.replace(line.text.size() - 2, 2, "-");
      line.text = trim(without_presentation_forms(std::move(line.text)));
    }
    std::erase_if(text_.lines, [](const PdfLine& line) { return line.text.empty(); });
    return std::move(text_);
  }

 private:
  struct Letters {
    std::size_t right_to_left = 0;
    std::size_t all = 0;

    bool leans_right() const { return 2 * right_to_left > all; }
  };

  /// What is needed of a line once the direction of its block is known.
  struct Extra {
    std::size_t block;
    float rightmost_word_width;
  };

  void count_letters(const std::u32string& word) {
    const auto right_to_left = std::ranges::count_if(word, is_right_to_left);
    const auto all = std::ranges::count_if(word, is_letter);
    for (Letters* letters : {&all_, &blocks_[row_block_]}) {
      letters->right_to_left += right_to_left;
      letters->all += all;
    }
    // Some programs record the bracket that was typed, others the shape that is printed.
    if (word.size() > 1 && is_right_to_left(word[word.size() - 2]))
      mirrored_brackets_ += word.back() == ')' ? 1 : word.back() == '(' ? -1 : 0;
  }

  void end_row() {
    Row words = whole_words(std::exchange(row_, {}));
    if (words.empty()) return;
    PdfLine line{.text = "",
                 .left = words.front().left,
                 .right = words.back().right,
                 .first_word_width = words.front().width(),
                 .page = static_cast<std::uint32_t>(text_.page_heights.size() - 1),
                 .monospaced = is_monospaced(words)};
    for (Word& word : words) {
      remove_stretching(word.text);
      if (!line.text.empty()) line.text += ' ';
      line.text += to_utf8(word.text);
      count_letters(word.text);
    }
    extras_.push_back({row_block_, words.back().width()});
    const auto usual = words.begin() + (std::ssize(words) - 1) / 2;
    std::ranges::nth_element(words, usual, {}, &Word::height);
    line.top = usual->top;
    line.size = usual->height();
    text_.lines.push_back(std::move(line));
  }

  PdfText text_;
  std::vector<Extra> extras_;
  std::vector<Letters> blocks_;
  Letters all_;
  std::ptrdiff_t mirrored_brackets_ = 0;
  Word word_;
  Row piece_;
  Row row_;
  std::size_t row_block_ = 0;
  bool in_word_ = false;
  bool same_block_ = false;
};

}  // namespace

PdfText parse_pdf_lines(std::string_view layout) {
  LayoutReader reader;
  parse_html(layout, reader);
  return std::move(reader).finish();
}

std::vector<std::span<PdfLine>> PdfText::pages() {
  std::vector<std::span<PdfLine>> spans;
  for (auto start = lines.begin(); start != lines.end();) {
    const auto end = std::ranges::upper_bound(start, lines.end(), start->page, {}, &PdfLine::page);
    spans.emplace_back(std::exchange(start, end), end);
  }
  return spans;
}

float body_size(const std::vector<PdfLine>& lines) {
  std::map<float, std::size_t> bytes_by_size;
  for (const PdfLine& line : lines)
    bytes_by_size[std::round(line.size * 4) / 4] += line.text.size();
  const auto most = std::ranges::max_element(bytes_by_size, {}, [](auto& at) { return at.second; });
  return most == bytes_by_size.end() ? 0 : most->first;
}

}  // namespace zubda
