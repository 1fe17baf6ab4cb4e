#include "text/sentences.hpp"

#include <algorithm>
#include <string_view>

#include "base/fold.hpp"
#include "base/punctuation.hpp"
#include "text/sentence_end.hpp"
#include "text/thai.hpp"

namespace zubda {
namespace {

constexpr std::size_t longest_arabic_sentence = 50;
constexpr std::size_t shortest_clause = 12;
constexpr std::size_t longest_sentence = 250;
constexpr std::size_t longest_sentence_bytes = 4096;

bool opens_arabic_clause(const MarkedText& marked, const Language& arabic, Span rest) {
  const std::string word =
      normalize(marked.slice({rest.start, marked.word.next_clear(rest.start, rest.end)}));
  const WordLists lists = arabic.lists_of(word);
  if (lists.has(WordList::clause_openers)) return true;
  // وال adds a noun to a list, and في is no ف.
  return (word.starts_with("و") && !word.starts_with("وال")) ||
         (word.starts_with("ف") && !word.starts_with("في"));
}

/// Arabic chains clauses with و where other languages put a full stop. Halves such a chain at the
/// clause nearest its middle, until the parts are of a sentence's length.
void split_arabic_run_on(const MarkedText& marked, const Language& arabic, Span span,
                         std::vector<Span>& sentences) {
  const std::size_t words = marked.count_pieces(span);
  std::size_t best_shorter = shortest_clause - 1;
  Span gap;
  if (words > longest_arabic_sentence) {
    std::size_t seen = 0;
    marked.space.for_each_run(span.start, span.end, [&](std::size_t start, std::size_t end) {
      ++seen;
      const std::size_t shorter = std::min(seen, words - seen);
      if (shorter > best_shorter && is_comma(final_mark(marked.slice({span.start, start}))) &&
          opens_arabic_clause(marked, arabic, {end, span.end})) {
        best_shorter = shorter;
        gap = {start, end};
      }
    });
  }
  if (gap.end == 0) return sentences.push_back(span);
  split_arabic_run_on(marked, arabic, {span.start, gap.start}, sentences);
  split_arabic_run_on(marked, arabic, {gap.end, span.end}, sentences);
}

/// Where to cut text that goes on and on without a stop: at a comma, or else between words.
std::size_t cut_of_endless(const MarkedText& marked, Span span) {
  const bool few_bytes = span.end - span.start <= longest_sentence_bytes;
  if (few_bytes && marked.count_pieces(span) <= longest_sentence) return span.end;
  std::size_t pieces = 0;
  std::size_t at_comma = 0;
  std::size_t at_space = 0;
  std::size_t at = span.start;
  while (at < std::min(span.end, span.start + longest_sentence_bytes) &&
         pieces < longest_sentence) {
    const char32_t code = next_char(marked.text, at);
    const bool before_space = marked.space.test(at) && !is_space(code);
    if (is_comma(code) && (before_space || code > 0x7F)) at_comma = at;
    if (before_space) at_space = at;
    pieces += before_space ? 1 : 0;
  }
  return at_comma != 0 ? at_comma : (at_space != 0 ? at_space : at);
}

void add_sentence(const MarkedText& marked, const Language& language, Span span,
                  std::vector<Span>& sentences) {
  while (span.start < span.end) {
    const std::size_t cut = cut_of_endless(marked, span);
    const Span part = marked.trimmed({span.start, cut});
    if (!marked.has_word(part)) {
      // Nothing to choose: a row of dots or dashes.
    } else if (language.has(WordList::clause_openers)) {
      split_arabic_run_on(marked, language, part, sentences);
    } else if (language.has(WordList::continuations)) {
      split_at_thai_spaces(marked, language, part, sentences);
    } else {
      sentences.push_back(part);
    }
    span.start = marked.space.next_clear(cut, span.end);
  }
}

}  // namespace

void split_sentences(const MarkedText& marked, const Language& language, Span block,
                     std::vector<Span>& sentences) {
  for (Span rest = marked.trimmed(block); rest.start < rest.end;) {
    std::size_t end = find_sentence_end(marked, language, rest);
    // An emoji or a stray mark after the last stop stays with its sentence.
    if (!marked.has_word({end, rest.end})) end = rest.end;
    add_sentence(marked, language, {rest.start, end}, sentences);
    rest = marked.trimmed({end, rest.end});
  }
}

}  // namespace zubda
