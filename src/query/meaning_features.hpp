#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "meaning/embedder.hpp"
#include "query/relevance.hpp"
#include "text/analysis.hpp"

namespace zubda {

/// What the two stages of ranking by meaning know of each sentence. A "match" is the weighted mean,
/// over the question's pieces, of each one's best cosine in a text. A "lift" counts a piece's match
/// by how far it stands out among the sentences. Most are measured down from the text's best, so
/// that they mean the same in any language.
///
/// What is "trusted" is scaled by the share of the question's words that the text has. The second
/// stage sees words only so: a question in other words shares just its common ones with the text.
class MeaningFeatures {
 public:
  // clang-format off
  static constexpr auto first_names = std::to_array<std::string_view>({
      "lexical", "lexical_chance", "trusted_lexical", "missing_share",
      "match", "lift", "best_lift", "heading_lift", "paragraph_lift",
      "heading_adds", "previous_adds", "next_adds",
      "length", "opens_paragraph", "number_answer"});
  static constexpr auto second_names = std::to_array<std::string_view>({
      "trusted_lexical", "trusted_chance", "trusted_first_stage", "missing_share",
      "cosine", "heading_cosine", "paragraph_cosine", "previous_cosine",
      "match", "lift", "paragraph_lift", "heading_adds", "previous_adds",
      "length", "opens_paragraph", "number_answer"});
  // clang-format on

  /// The sentences that the encoder has read.
  struct Encoded {
    /// In reading order.
    std::vector<std::uint32_t> sentences;
    std::vector<float> rows{};
    /// Between the question and the nearest of them, or of their headings.
    float best_cosine = 0;
  };

  /// `lexical` is the ranking of the same query by its words. The other arguments must outlive it.
  MeaningFeatures(const Analysis& analysis, const Options& options, const Relevance& lexical);

  /// For every sentence, from fixed vectors.
  std::span<const float> first_rows() const;

  /// Runs the encoder on the few dozen sentences that the first stage scores best.
  Encoded encode_best(std::span<const float> first_scores) const;

 private:
  Eigen::VectorXf first_column(std::string_view name) const;

  const Analysis& analysis_;
  std::string_view query_;
  const meaning::Embedder& model_;
  meaning::Vectors first_;
};

}  // namespace zubda
