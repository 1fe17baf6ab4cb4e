#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "meaning/store.hpp"
#include "meaning/tokenizer.hpp"
#include "meaning/vectors.hpp"
#include "meaning/weights.hpp"

namespace zubda::meaning {

/// What the encoder makes of a text. All vectors have length 1, so a dot product is a cosine.
struct Encoding {
  Eigen::RowVectorXf whole;
  /// For each of its pieces, in the light of the rest.
  Vectors pieces;
};

/// Texts to vectors, which lie close for texts of like meaning, in any of the model's languages.
/// Safe to use from many threads. Each call shares its work among the threads of the caller's TBB
/// arena, and a text's vector depends on neither them nor the other texts.
class Embedder {
 public:
  /// As load_meaning_model(); takes Options::meaning_model.
  static const Embedder& load(std::string_view name_or_folder);

  explicit Embedder(StoredModel stored);

  const Tokenizer& tokenizer() const { return tokenizer_; }
  Eigen::Index width() const { return weights_.shape.width; }
  /// The encoder reads no more of a text than this.
  std::size_t most_pieces() const { return weights_.longest_text() - 2; }

  /// A row of length 1 for each text, from its first most_pieces(): the model's own vector. It
  /// costs about 0.1 ms a piece, so it suits thousands of texts at most.
  Vectors encoded_vectors(std::span<const std::string_view> texts) const;

  /// A row of length 1 for each text, or of zeros for a blank one: the weighted mean of a fixed
  /// vector for each of its pieces. Far faster, and rougher. Compare them only with each other.
  /// They show a text's language more than its subject: subtract the mean of each language's rows
  /// before you compare across languages.
  Vectors static_vectors(std::span<const std::string_view> texts) const;

  /// The fixed vectors of these pieces, each of length 1.
  Vectors piece_vectors(std::span<const Piece> pieces) const;

  /// Each text has most_pieces() or fewer.
  std::vector<Encoding> encode(std::span<const std::vector<Piece>> texts) const;

 private:
  StoredModel stored_;
  Tokenizer tokenizer_;
  Weights weights_;
};

}  // namespace zubda::meaning
