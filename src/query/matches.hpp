#pragma once

#include <cstdint>
#include <vector>

#include "query/question.hpp"
#include "query/term_matcher.hpp"

namespace zubda {

/// A word of the question that tells what it is about, and where the text has it.
struct TellingWord {
  /// An index into Question::words.
  std::uint32_t word = 0;
  /// More for a rare word. The weights of the words that the text has add up to 1.
  float weight = 0;
  /// By sentence: the best likeness in it, and in the title, headings and lead-in above it.
  std::vector<float> in_sentence{};
  std::vector<float> in_heading{};
};

/// Where a question's words are in a text.
struct Matches {
  Matches(const Analysis& analysis, const Question& question, const Options& options);

  /// What a word of the text matches, if that is among `found`.
  TermMatch of(Token token) const {
    const TermMatch match = by_term[token.term];
    const bool counts = match.likeness > 0 && weights[match.word] > 0;
    return counts && (!token.is_stop || only_stop_words) ? match : TermMatch{};
  }

  std::vector<TermMatch> by_term;
  /// In the question's order. When empty, nothing matches.
  std::vector<TellingWord> found;
  /// By word of the question: as TellingWord::weight, or 0 if it is not among `found`.
  std::vector<float> weights;
  /// The telling words that the text lacks, as indices into Question::words.
  std::vector<std::uint32_t> missing;
  /// The share of the telling words' weight that the text lacks, from 0 to 1.
  float missing_share = 1;
  /// The question is like "to be or not to be", so that its function words are the telling ones.
  bool only_stop_words = false;
};

}  // namespace zubda
