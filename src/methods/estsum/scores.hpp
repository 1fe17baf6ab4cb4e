#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "methods/linear.hpp"
#include "text/analysis.hpp"

// The three scores of Zamin and Ghani's equation 2.

namespace zubda::estsum {

/// Each term's occurrences in 10,000 words of general text.
using Frequencies = absl::flat_hash_map<std::string, double>;
inline constexpr double words_per_rate = 10'000;

/// Scores for the first sentence of something, the second, and so on.
using Table = std::vector<double>;

/// What a sentence's position is counted in. The last is the first paragraph below a subtitle.
enum class Scope : std::uint8_t { article, paragraph, subtitle };
inline constexpr std::array scopes = {Scope::article, Scope::paragraph, Scope::subtitle};

/// From 0; past any table for a sentence that is in no such scope.
std::size_t position_in(Scope scope, const Sentence& sentence);

struct Scheme {
  /// By Scope.
  std::array<Table, scopes.size()> positions;
  /// The score of any sentence, and what emphasis, a closing ? or !, and quotation marks add.
  Table format;
  /// Multiplies the weight of a word that is in a title or subtitle.
  double title_bonus = 1;
  /// The paper's rule: any other keyword weighs 1, however frequent it is.
  bool flat_keywords = false;
  /// The pre-filter keeps the sentences that have one of so many most frequent terms; 0 keeps all.
  std::size_t prefilter = 0;
};

struct Scores {
  /// P, F and K, each normalised by equation 3 over the sentences that are kept.
  std::vector<Column> columns;
  /// 1 for a sentence that the pre-filter drops, and else 0.
  Column dropped;
};

/// The score of a dropped sentence. It is chosen only when the others leave room.
inline constexpr double dropped_weight = -1;

/// Without `general`, a word weighs its whole rate in the text.
Scores score_sentences(const Analysis& analysis, const Scheme& scheme, const Frequencies* general);

}  // namespace zubda::estsum
