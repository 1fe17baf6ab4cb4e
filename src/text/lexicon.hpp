#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/marked_text.hpp"
#include "text/language.hpp"
#include "text/stemmer.hpp"
#include "text/token.hpp"
#include "text/word_map.hpp"
#include "text/words.hpp"

namespace zubda {

/// A thread's memory of the words that it has met, so that each spelling is folded and stemmed
/// once. Results never depend on what it holds.
class Lexicon {
 public:
  /// The words of one language under one kind of stemming.
  class Reader {
   public:
    Reader(Lexicon& lexicon, const Language& language, const Options& options, Stemming stemming);

    /// Appends the span's words, with the lexicon's term ids, and returns its length in words.
    std::size_t read(const MarkedText& marked, Span span, std::vector<Token>& tokens,
                     Ideographs ideographs = Ideographs::by_dictionary);

    /// With the options' own lists.
    const Language& language() const { return extended_ ? *extended_ : language_; }

   private:
    friend class Lexicon;

    Token look_up_rare(std::string_view spelling);
    Token learn(std::string_view spelling);

    Lexicon& lexicon_;
    const Language& language_;
    Stemming stemming_;
    std::shared_ptr<const RootList> roots_;
    std::shared_ptr<const WordSet> abbreviations_;
    std::shared_ptr<const WordSet> stop_words_;
    std::optional<Language> extended_;
    Stemmer stemmer_;
    WordMap<Token> tokens_;
  };

  /// The calling thread's. One that has grown large is replaced, which keeps memory flat.
  static std::shared_ptr<Lexicon> of_this_thread();

  Reader& reader(const Language& language, const Options& options, Stemming stemming);

  /// Renumbers the terms from 0 in order of appearance, and returns the text of each, which is
  /// valid as long as the lexicon is.
  std::vector<std::string_view> renumber(std::span<const std::span<Token>> texts);

 private:
  TermId intern(std::string term, bool is_stop);

  std::deque<Reader> readers_;
  std::size_t spellings_ = 0;
  std::deque<std::string> storage_;
  std::vector<std::string_view> terms_;
  /// Each term's id plus one: of content words, then of stop words.
  std::array<WordMap<TermId>, 2> ids_;
  /// For renumber(): each term's new id plus one, and 0 between calls.
  std::vector<TermId> new_ids_;
};

}  // namespace zubda
