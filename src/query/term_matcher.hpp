#pragma once

#include <absl/container/flat_hash_map.h>

#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

#include "query/question.hpp"

namespace zubda {

/// The word of the question that a term of the text is most like.
struct TermMatch {
  std::uint32_t word = 0;
  /// 1 for the same term, less for one that is spelled alike, and 0 for no match.
  float likeness = 0;
  /// The term is among Question::clues.
  bool is_clue = false;
};

/// Matches terms with a question's words: exactly, by their runs of three letters, which finds what
/// a stemmer misses in any language, and by Arabic roots.
class TermMatcher {
 public:
  /// The question must outlive it.
  explicit TermMatcher(const Question& question);

  TermMatch match(std::string_view term);

 private:
  /// A word of the question, as one language stems it.
  struct Form {
    std::uint32_t word;
    std::uint32_t grams;
    /// How many of them the term in hand has.
    std::uint32_t shared = 0;
  };
  static constexpr std::size_t filter_bits = 1 << 13;

  void add_form(std::uint32_t word, std::string_view term);
  TermMatch match_spelling(std::string_view term);
  void match_root(std::string_view term, TermMatch& best) const;

  absl::flat_hash_map<absl::string_view, TermMatch> exact_;
  std::vector<Form> forms_;
  absl::flat_hash_map<std::uint64_t, std::vector<std::uint32_t>> forms_by_gram_;
  /// Spares most grams the look-up.
  std::bitset<filter_bits> gram_filter_;
  std::vector<std::uint32_t> touched_;
  std::vector<std::pair<std::string, std::uint32_t>> roots_;
};

}  // namespace zubda
