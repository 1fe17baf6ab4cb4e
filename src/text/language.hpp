#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/word_map.hpp"
#include "zubda/options.hpp"

namespace zubda {

/// The sections of a file in data/languages.
enum class WordList : std::uint8_t {
  function_words,
  titles,
  abbreviations,
  number_abbreviations,
  pronouns,
  connectives,
  markers,
  clause_openers,
  sentence_openers,
  sentence_closers,
  continuations,
  months,
  commitments,
  personal,
  authorial,
  fillers,
  cues,
  reporting,
  furniture,
  negations,
  letter_names,
  /// These two come from the options, and are in no file.
  own_abbreviations,
  own_stop_words,
};

/// The lists that hold a word.
class WordLists {
 public:
  bool has(WordList list) const { return (bits_ >> static_cast<int>(list) & 1U) != 0; }
  void add(WordList list) { bits_ |= 1U << static_cast<int>(list); }

 private:
  std::uint32_t bits_ = 0;
};

/// A language's code and its built-in word lists, which may be empty.
class Language {
 public:
  /// Accepts "ar", "AR", "ara", "ar-EG" and "Arabic"; "und" is the unknown language. Throws
  /// UsageError for anything that names no language. The result lives as long as the program.
  static const Language& named(std::string_view name);

  /// ISO 639-1, where there is such a code.
  const std::string& code() const { return code_; }
  bool has(WordList list) const { return present_.has(list); }

  /// `word` is as normalize() gives it.
  WordLists lists_of(std::string_view word) const { return lists_of(word, {0, word.size()}); }
  WordLists lists_of(std::string_view text, Span word) const;

  /// A copy that also has the options' `abbreviations` and `stop_words`.
  Language with_own_lists(const Options& options) const;

  explicit Language(std::string code);

 private:
  std::string code_;
  WordLists present_;
  WordMap<WordLists> words_;
};

/// As Language::named(name).code(), with any script and region: "zh-Hant", "pt-BR".
std::string language_tag(std::string_view name);

}  // namespace zubda
