#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/marked_text.hpp"
#include "text/language.hpp"

namespace zubda {

/// Marks as word characters the punctuation inside don't, 2.5, COVID-19 and kanak-kanak.
/// Without this, words are plain runs of letters and digits.
void join_words(MarkedText& marked, const Language& language);

/// How Chinese and Japanese are split. Thai, Khmer, Lao and Burmese always use the dictionary.
enum class Ideographs : std::uint8_t { by_dictionary, by_character };

/// The ends of the words in a run of word characters, of which some are of an unspaced script.
/// Valid until the thread's next call.
const std::vector<std::size_t>& split_unspaced(const MarkedText& marked, Span run,
                                               Ideographs ideographs);

/// Calls visit(Span) for each word, and returns the span's length in words as budgets count them:
/// the pieces between white space, and dictionary words in scripts without spaces.
std::size_t for_each_word(const MarkedText& marked, Span span, auto visit,
                          Ideographs ideographs = Ideographs::by_dictionary) {
  std::size_t count = marked.count_pieces(span);
  if (!marked.has_unspaced || marked.unspaced.next_set(span.start, span.end) == span.end) {
    marked.word.for_each_run(span.start, span.end,
                             [&](std::size_t start, std::size_t end) { visit(Span{start, end}); });
    return count;
  }
  Span previous;
  marked.word.for_each_run(span.start, span.end, [&](std::size_t start, std::size_t run_end) {
    for (const std::size_t end : split_unspaced(marked, {start, run_end}, ideographs)) {
      const bool shares_piece =
          previous.end > 0 && marked.space.next_set(previous.end, start) == start;
      count +=
          shares_piece && (marked.unspaced.test(start) || marked.unspaced.test(previous.start));
      previous = {start, end};
      visit(previous);
      start = end;
    }
  });
  return count;
}

/// A text's length in words, as budgets count them.
std::size_t count_words(std::string_view text);

}  // namespace zubda
