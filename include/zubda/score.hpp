#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "zubda/error.hpp"
#include "zubda/options.hpp"

namespace zubda {

/// More is refused: the candidate and its references together, and the number of references.
inline constexpr std::size_t max_scored_bytes = std::size_t{2} << 20;
inline constexpr std::size_t max_references = 100;
/// ROUGE-L and ROUGE-W compare each word of the candidate with each word of the references, and
/// refuse more pairs than this.
inline constexpr std::size_t max_word_pairs = 100'000'000;

struct ScoreOptions {
  /// "rouge-1" to "rouge-9", "rouge-l", "rouge-w", "rouge-su4", "autosummeng", "memog", "npower",
  /// "sentences", or "all". When empty: ROUGE-1, 2 and L.
  std::vector<std::string> measures{};
  /// Score against the reference with the best recall, and not against all of them pooled.
  bool best_reference = false;
  /// Keep only so many words, or bytes, from the start of the candidate and of each reference.
  std::optional<std::size_t> limit_words{};
  std::optional<std::size_t> limit_bytes{};
  Stemming stemming = Stemming::none;
  std::shared_ptr<const RootList> roots{};
  bool drop_stop_words = false;
  /// For ROUGE-L and ROUGE-W, find the sentences in running text. Otherwise each line is one.
  bool split_sentences = false;
  /// Of the stemmer, the stop words and the sentence rules. When empty, it is detected.
  std::string language{};
};

/// All from 0 to 1.
struct Score {
  std::string measure{};
  /// Unset for the n-gram graph measures.
  std::optional<double> precision{};
  std::optional<double> recall{};
  /// F1, or a graph measure's similarity.
  double f = 0;

  bool operator==(const Score&) const = default;
};

/// A score for each measure, in the order asked. Safe to call from many threads. Throws UsageError
/// for bad options, and Error if there is no reference or the texts are past the limits.
std::vector<Score> score(std::string_view candidate, std::span<const std::string> references,
                         const ScoreOptions& options = {});

/// Throws the UsageError that score() would, before any text is read.
void validate(const ScoreOptions& options);

}  // namespace zubda
