#include "text/thai.hpp"

#include <string_view>

#include "base/char_class.hpp"
#include "base/fold.hpp"
#include "base/unicode.hpp"
#include "text/words.hpp"

namespace zubda {
namespace {

constexpr std::size_t letter_bytes = 3;

bool is_thai_letter(char32_t code) { return code >= U'ก' && code <= U'๎' && code != U'ๆ'; }

/// Whether the first or last few dictionary words of a phrase make an entry of the list.
bool has_edge(const MarkedText& marked, const Language& thai, Span phrase, bool at_start,
              WordList list) {
  constexpr std::size_t longest_entry = 14 * letter_bytes;
  bool found = false;
  for_each_word(marked, phrase, [&](Span word) {
    const Span edge = at_start ? Span{phrase.start, word.end} : Span{word.start, phrase.end};
    found = found || (edge.end - edge.start <= longest_entry &&
                      thai.lists_of(normalize(marked.slice(edge))).has(list));
  });
  return found;
}

/// Sentences are long phrases, and the names and list items between spaces are short ones.
bool ends_sentence(const MarkedText& marked, const Language& thai, Span before, Span after,
                   std::size_t sentence_bytes) {
  const auto letters = [](Span span) { return (span.end - span.start) / letter_bytes; };
  const std::size_t length = sentence_bytes / letter_bytes;
  if (length < 25 || !is_thai_letter(char_at(marked.text, after.start)) ||
      has_edge(marked, thai, after, true, WordList::continuations)) {
    return false;
  }
  int evidence = (length >= 50 ? 1 : 0) + (length >= 100 ? 1 : 0);
  evidence += is_thai_letter(char_before(marked.text, before.end)) ? 0 : -1;
  evidence += letters(before) >= 20 ? 1 : 0;
  evidence += letters(after) >= 15 ? 1 : 0;
  evidence += has_edge(marked, thai, after, true, WordList::sentence_openers) ? 2 : 0;
  evidence += has_edge(marked, thai, before, false, WordList::sentence_closers) ? 1 : 0;
  return evidence >= 3;
}

}  // namespace

void split_at_thai_spaces(const MarkedText& marked, const Language& thai, Span span,
                          std::vector<Span>& sentences) {
  Span before{span.start, marked.space.next_set(span.start, span.end)};
  while (before.end < span.end) {
    const std::size_t next = marked.space.next_clear(before.end, span.end);
    const Span after{next, marked.space.next_set(next, span.end)};
    if (ends_sentence(marked, thai, before, after, before.end - span.start)) {
      sentences.push_back({span.start, before.end});
      span.start = next;
    }
    before = after;
  }
  sentences.push_back(span);
}

}  // namespace zubda
