#pragma once

#include <cstdint>

namespace zubda {

using TermId = std::uint32_t;

/// One occurrence of a word, in four bytes.
struct Token {
  TermId term : 27;
  /// A function word. Its term is not stemmed, and is never that of a content word.
  TermId is_stop : 1;
  TermId is_capitalized : 1;
  TermId is_number : 1;
  /// At the start of a sentence, these two lean on the sentence before.
  TermId is_pronoun : 1;
  TermId is_connective : 1;
};

}  // namespace zubda
