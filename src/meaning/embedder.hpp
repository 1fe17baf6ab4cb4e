#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "meaning/encoding.hpp"
#include "meaning/store.hpp"
#include "meaning/tokenizer.hpp"
#include "meaning/vectors.hpp"
#include "meaning/weights.hpp"

namespace zubda::meaning {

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

  /// A row of length 1 for each text, from its first most_pieces(): the model's own vector. A
  /// core does a few hundred sentences a second.
  Vectors encoded_vectors(std::span<const std::string_view> texts) const;

  /// A row of length 1 for each text, or of zeros for a blank one: the weighted mean of a fixed
  /// vector for each of its pieces. Far faster, and rougher. Compare them only with each other.
  /// They show a text's language more than its subject: subtract the mean of each language's rows
  /// before you compare across languages.
  Vectors static_vectors(std::span<const std::string_view> texts) const;

  /// A row for each text and a column for each of the `sought`: the highest cosine between its
  /// fixed vector and that of a piece of the text, or 0 if none is higher.
  Vectors static_matches(std::span<const Piece> sought,
                         std::span<const std::string_view> texts) const;

  /// Of each text's first most_pieces(). Recent texts are remembered, for the next question.
  std::vector<std::shared_ptr<const Encoding>> encode(
      std::span<const std::string_view> texts) const;

 private:
  std::vector<std::vector<Piece>> split_each(std::span<const std::string_view> texts,
                                             std::size_t most) const;
  Vectors directions_of(std::span<const Piece> pieces) const;

  StoredModel stored_;
  Tokenizer tokenizer_;
  Weights weights_;
  std::unique_ptr<RecentEncodings> recent_ = std::make_unique<RecentEncodings>();
};

}  // namespace zubda::meaning
