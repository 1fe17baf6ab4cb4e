// BERT's WordPiece: each word is split into its longest known pieces, from the left.

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <string>

#include "meaning/tokenizer.hpp"

namespace zubda::meaning {
namespace {

bool has_category(UChar32 letter, std::uint32_t mask) {
  return (U_GET_GC_MASK(letter) & mask) != 0;
}

/// BERT counts every ASCII symbol as punctuation, and each Han character as a word.
bool stands_alone(UChar32 letter) {
  return has_category(letter, letter < 0x80 ? U_GC_P_MASK | U_GC_S_MASK : U_GC_P_MASK) ||
         (u_hasBinaryProperty(letter, UCHAR_IDEOGRAPHIC) && has_category(letter, U_GC_LO_MASK));
}

}  // namespace

void Tokenizer::split_word_pieces(std::string_view text, std::size_t most,
                                  std::vector<Piece>& pieces) const {
  icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
  std::uint32_t dropped = U_GC_C_MASK;
  if (settings_.strips_accents) {
    UErrorCode status = U_ZERO_ERROR;
    letters = icu::Normalizer2::getNFDInstance(status)->normalize(letters, status);
    dropped |= U_GC_MN_MASK;
  }
  std::u32string word;
  const auto end_word = [&] {
    add_longest(word, pieces);
    word.clear();
  };
  for (int at = 0; at < letters.length() && pieces.size() < most; at = letters.moveIndex32(at, 1)) {
    const UChar32 letter = letters.char32At(at);
    if (u_isUWhiteSpace(letter)) {
      end_word();
    } else if (stands_alone(letter)) {
      end_word();
      word.push_back(letter);
      end_word();
    } else if (!has_category(letter, dropped) && letter != U'\uFFFD') {
      word.push_back(settings_.lowers_case ? u_tolower(letter) : letter);
    }
  }
  end_word();
}

void Tokenizer::add_longest(std::u32string_view word, std::vector<Piece>& pieces) const {
  constexpr std::size_t longest_word = 100;
  const std::size_t first = pieces.size();
  Vocabulary::Node from = Vocabulary::root;
  while (!word.empty()) {
    Piece longest = no_piece;
    std::size_t taken = 0;
    vocabulary_.for_each_prefix(from, word, [&](Piece piece, std::size_t length) {
      longest = piece;
      taken = length;
    });
    if (longest == no_piece || word.size() > longest_word) {
      pieces.resize(first);
      pieces.push_back(settings_.unknown);
      return;
    }
    pieces.push_back(longest);
    word.remove_prefix(taken);
    // A piece inside a word is listed after "##".
    from = vocabulary_.child(Vocabulary::root, '#');
    if (from != Vocabulary::no_node) from = vocabulary_.child(from, '#');
  }
}

}  // namespace zubda::meaning
