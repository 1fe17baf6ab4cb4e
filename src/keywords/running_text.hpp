#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/analysis.hpp"

namespace zubda {

/// One occurrence of a word. A compound such as "sea-level" is one word.
struct Word {
  /// What it can be in a keyword, from least to most.
  enum class Role : std::uint8_t {
    nothing,
    /// Only inside a phrase, as "of".
    link,
    /// Anywhere in a phrase but at its end, as "supervised".
    participle,
    /// Anywhere in a phrase, but not alone, as "new".
    general,
    content,
  };

  std::uint32_t term = 0;
  std::uint32_t sentence = 0;
  /// Bytes of the document's text.
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  Role role = Role::nothing;
  /// No punctuation parts it from the word before.
  bool continues : 1 = false;
  bool is_capitalized : 1 = false;
  /// It would be capitalized anyway: it opens its sentence, or that is in title case.
  bool case_tells_nothing : 1 = false;
  /// The next word is one that follows verbs.
  bool takes_object : 1 = false;
};

/// The words of an analysis with their places in the text, less those of repeated sentences.
struct RunningText {
  explicit RunningText(const Analysis& source);

  /// The text from one word to another of its sentence, inclusive.
  std::string_view spelling(std::size_t first, std::size_t last) const;

  const Analysis& analysis;
  std::vector<Word> words;
  /// The analysis's terms, and then those of compounds.
  std::vector<std::string> terms;
};

}  // namespace zubda
