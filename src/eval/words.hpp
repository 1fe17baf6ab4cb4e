#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "text/lexicon.hpp"
#include "zubda/score.hpp"

namespace zubda {

/// A text as ROUGE sees it: plain runs of letters, marks and digits, and ideographs one by one.
struct Words {
  std::span<const TermId> sentence(std::size_t index) const {
    const std::uint32_t start = index == 0 ? 0 : ends[index - 1];
    return std::span(terms).subspan(start, ends[index] - start);
  }

  std::vector<TermId> terms;
  /// Where each sentence ends in `terms`. None is empty.
  std::vector<std::uint32_t> ends;
};

/// What ends a sentence.
enum class Breaks : std::uint8_t { none, lines, sentences };

/// Reads the texts that are to be compared, so that they share their term ids.
class WordReader {
 public:
  /// Follows the options' stemming and stop words.
  WordReader(const Language& language, const ScoreOptions& options);

  void add(std::string_view text, Breaks breaks);
  /// The texts in the order added, with ids from 0 in order of appearance.
  std::vector<Words> finish();

 private:
  void add_sentence(Span span);

  const Language& language_;
  bool drop_stop_words_;
  std::shared_ptr<Lexicon> lexicon_ = Lexicon::of_this_thread();
  Lexicon::Reader& reader_;
  std::vector<Token> tokens_;
  /// Where the last text starts in `tokens_`.
  std::size_t start_ = 0;
  std::vector<Words> texts_;
};

/// What a WordReader makes of lines, with no stemming and no stop words, in half the time.
/// Nothing if some word is long or not ASCII.
std::optional<std::vector<Words>> read_plain_words(std::span<const std::string_view> texts);

/// Offsets that cut a text into its sentences and whatever lies between them, in order.
std::vector<std::size_t> sentence_cuts(std::string_view text, const Language& language);

}  // namespace zubda
