// SentencePiece's unigram model (Kudo, 2018): each word is split into its likeliest pieces.

#include <algorithm>
#include <limits>
#include <string>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "meaning/character_map.hpp"
#include "meaning/tokenizer.hpp"

namespace zubda::meaning {

void Tokenizer::split_unigrams(std::string_view text, std::size_t most,
                               std::vector<Piece>& pieces) const {
  constexpr char32_t word_start = U'▁';
  const CharacterMap rules({character_map_.data(), character_map_.size()});
  std::u32string word(1, word_start);
  std::vector<Path> paths;
  const auto end_word = [&] {
    if (word.size() > 1) add_likeliest(word, paths, pieces);
    word.resize(1);
  };
  while (!text.empty() && pieces.size() < most) {
    const std::string_view normal = rules.take(text);
    for (std::size_t at = 0; at < normal.size();) {
      const char32_t letter = next_char(normal, at);
      if (is_space(letter)) {
        end_word();
      } else {
        word.push_back(letter);
      }
    }
  }
  end_word();
}

/// Viterbi's algorithm.
void Tokenizer::add_likeliest(std::u32string_view word, std::vector<Path>& paths,
                              std::vector<Piece>& pieces) const {
  paths.assign(word.size() + 1, {-std::numeric_limits<double>::infinity(), no_piece, 0});
  paths[0].score = 0;
  for (std::size_t start = 0; start < word.size(); ++start) {
    const auto extend = [&](Piece piece, std::size_t length, float score) {
      const double total = paths[start].score + score;
      if (total > paths[start + length].score) paths[start + length] = {total, piece, length};
    };
    extend(settings_.unknown, 1, settings_.unknown_score);
    vocabulary_.for_each_prefix(
        Vocabulary::root, word.substr(start),
        [&](Piece piece, std::size_t length) { extend(piece, length, scores_[piece]); });
  }
  const std::size_t first = pieces.size();
  for (std::size_t end = word.size(); end > 0; end -= paths[end].length) {
    const Piece piece = paths[end].piece;
    const bool joins_unknown =
        piece == settings_.unknown && pieces.size() > first && pieces.back() == piece;
    if (!joins_unknown) pieces.push_back(piece);
  }
  std::reverse(pieces.begin() + first, pieces.end());
}

}  // namespace zubda::meaning
