#pragma once

#include <cstdint>

namespace zubda {

using TermId = std::uint32_t;

/// What a word does in discourse, by the lists in data/languages. It means the same in any
/// language.
enum class Role : std::uint32_t {  // NOLINT(performance-enum-size): it shares Token's one word
  none,
  /// At the start of a sentence, these two lean on the sentence before: "he", "however".
  pronoun,
  connective,
  /// "I", "you".
  personal,
  /// "we".
  authorial,
  /// "um", "thanks".
  filler,
  /// "propose", "conclusion".
  cue,
  /// "said".
  reporting,
  /// Opens what is on a page but not of its story: "photo", "subscribe".
  furniture,
  /// Marks a decision or a task: "agreed", "will", "deadline".
  commitment,
  count
};

/// One occurrence of a word, in four bytes.
struct Token {
  static constexpr int term_bits = 24;

  TermId term : term_bits;
  /// A function word. Its term is not stemmed, and is never that of a content word.
  TermId is_stop : 1;
  TermId is_capitalized : 1;
  TermId is_number : 1;
  TermId is_negation : 1;
  Role role : 4;
};

}  // namespace zubda
