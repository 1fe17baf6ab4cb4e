#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "eval/rouge.hpp"
#include "text/analysis.hpp"

namespace zubda {

/// Scores any choice of one text's sentences against its references, pooled, as score() would score
/// them joined. It keeps nothing of its arguments, and many threads may call it at once.
class ExtractScorer {
 public:
  /// Reads `stemming`, `roots` and `drop_stop_words` from the options.
  ExtractScorer(const Analysis& analysis, std::span<const std::string> references,
                Rouge measure = {}, const ScoreOptions& options = {});

  /// Indices into Analysis::sentences. Grams run on from each to the next, so their order matters a
  /// little, except to ROUGE-1. For ROUGE-N this allocates nothing.
  Accuracy operator()(std::span<const std::uint32_t> sentences) const;

 private:
  Rouge measure_;
  std::vector<Words> references_;
  /// Every sentence's words, and where each sentence starts among them.
  std::vector<TermId> terms_;
  std::vector<std::uint32_t> term_starts_{0};
  /// Unset for ROUGE-L and ROUGE-W.
  std::optional<GramTable> table_;
  /// For ROUGE-N, likewise the grams inside each sentence that the references have.
  std::vector<GramId> grams_;
  std::vector<std::uint32_t> gram_starts_{0};
};

}  // namespace zubda
