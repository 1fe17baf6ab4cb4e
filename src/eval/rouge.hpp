#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "eval/grams.hpp"
#include "eval/words.hpp"

// ROUGE as version 1.5.5 of Lin's script defines it, on term ids.

namespace zubda {

/// Precision, recall and their harmonic mean.
struct Accuracy {
  /// Of `hits` among so many `given` and so many `wanted`; all 0 without hits.
  static Accuracy of(double hits, double given, double wanted) {
    if (hits == 0) return {};
    return {hits / given, hits / wanted, 2 * hits / (given + wanted)};
  }

  double precision = 0;
  double recall = 0;
  double f = 0;
};

/// One of the ROUGE measures; by default ROUGE-1.
struct Rouge {
  enum class Kind : std::uint8_t { grams, lcs, weighted_lcs };

  /// "rouge-1" to "rouge-9", "rouge-l", "rouge-w", or "rouge-su0" to "rouge-su9".
  static std::optional<Rouge> named(std::string_view name);

  Kind kind = Kind::grams;
  GramShape shape{};
};

/// With the counts of all references pooled: the script's -f A. Throws Error past max_word_pairs.
Accuracy pooled_rouge(Rouge measure, const Words& candidate, std::span<const Words> references);

/// Against the reference with the best recall, the first among equals: the script's -f B.
Accuracy best_rouge(Rouge measure, const Words& candidate, std::span<const Words> references);

}  // namespace zubda
