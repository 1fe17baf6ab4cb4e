#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "meaning/archive.hpp"
#include "meaning/vocabulary.hpp"

namespace zubda::meaning {

/// Splits text as a model was trained to: by SentencePiece's unigram model, or by WordPiece.
class Tokenizer {
 public:
  /// Converts a `tokenizer.json`. Throws Error if it is of another kind, or has more pieces than
  /// the model has vectors.
  static void convert(std::string_view json, std::size_t most_pieces, ArchiveWriter& out);

  explicit Tokenizer(ArchiveReader& in);

  /// The first `most` pieces of valid UTF-8. A special token's name is text like any other.
  std::vector<Piece> split(std::string_view text, std::size_t most = SIZE_MAX) const;

  /// What the encoder expects before and after a text.
  Piece opening() const { return settings_.opening; }
  Piece closing() const { return settings_.closing; }

  /// How much a piece tells, from 0 to 1: its smooth inverse frequency (Arora et al., 2017).
  /// WordPiece has no frequencies, so there it is 1 for every known piece.
  float weight_of(Piece piece) const;

 private:
  struct Settings {
    Piece opening = 0;
    Piece closing = 0;
    /// Stands for what the vocabulary lacks.
    Piece unknown = 0;
    float unknown_score = 0;
    bool is_unigram = false;
    bool lowers_case = false;
    bool strips_accents = false;
    /// Fills the struct, so that all of its stored bytes are set.
    bool padding = false;
  };

  /// The best way found to cover a word's start, and its last piece.
  struct Path {
    double score;
    Piece piece;
    std::size_t length;
  };

  void split_unigrams(std::string_view text, std::size_t most, std::vector<Piece>& pieces) const;
  void add_likeliest(std::u32string_view word, std::vector<Path>& paths,
                     std::vector<Piece>& pieces) const;
  void split_word_pieces(std::string_view text, std::size_t most, std::vector<Piece>& pieces) const;
  void add_longest(std::u32string_view word, std::vector<Piece>& pieces) const;

  Settings settings_;
  Vocabulary vocabulary_;
  /// By piece: its log probability.
  std::span<const float> scores_;
  std::span<const char> character_map_;
};

}  // namespace zubda::meaning
