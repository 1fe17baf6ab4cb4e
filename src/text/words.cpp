#include "text/words.hpp"

#include <unicode/brkiter.h>
#include <unicode/unistr.h>
#include <unicode/utf16.h>

#include <bit>
#include <memory>
#include <stdexcept>

#include "base/char_class.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

struct Joining {
  /// l'homme is two words.
  bool elides;
  /// kanak-kanak is one.
  bool reduplicates;

  bool joins(char32_t before, char32_t mark, char32_t after) const {
    if (!is_word_char(after) || is_unspaced(before) || is_unspaced(after)) return false;
    switch (mark) {
      case '\'':
      case U'’':
      case U'׳':
        return !elides && !is_digit(after);
      case '"':
      case U'״':
        return is_hebrew_letter(before) && is_hebrew_letter(after);
      case '.':
      case ',':
      case U'٫':
      case U'٬':
        return is_digit(before) && is_digit(after);
      case '-':
      case U'‐':
      case U'‑':
        return reduplicates || ((is_upper(before) || is_lower(before)) && is_digit(after));
      default:
        return false;
    }
  }
};

/// ICU slows down on an endless run, and no real one is this long.
constexpr std::size_t longest_dictionary_run = 4096;

void mark_dictionary_words(const MarkedText& marked, Span run) {
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::BreakIterator> breaker(
      icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
  if (!breaker) throw std::runtime_error("ICU has no word-break data");
  // ICU's engines read UTF-16 much faster than UTF-8.
  thread_local icu::UnicodeString units;
  units.remove();
  for (std::size_t at = run.start; at < run.end;) {
    units.append(static_cast<UChar32>(next_char(marked.text, at)));
  }
  breaker->setText(units);
  std::size_t at = run.start;
  for (int unit = 0, end = breaker->next(); end != icu::BreakIterator::DONE;
       end = breaker->next()) {
    marked.dictionary_words.set(at, at + 1);
    while (unit < end) unit += U16_LENGTH(next_char(marked.text, at));
  }
}

void append_dictionary_words(const MarkedText& marked, Span run, std::vector<std::size_t>& ends) {
  if (!marked.dictionary_words.test(run.start)) mark_dictionary_words(marked, run);
  for (std::size_t at = run.start; at < run.end; ends.push_back(at)) {
    at = marked.dictionary_words.next_set(at + 1, run.end);
  }
}

}  // namespace

void join_words(MarkedText& marked, const Language& language) {
  const std::string& code = language.code();
  const Joining joining{.elides = code == "fr" || code == "it" || code == "ca",
                        .reduplicates = code == "ms" || code == "id"};
  std::uint64_t carry = 0;
  for (std::size_t index = 0; index * Bitmap::width < marked.text.size(); ++index) {
    const std::uint64_t word = marked.word.word(index);
    const std::uint64_t space = marked.space.word(index);
    // Punctuation right after a word, and not right before a space.
    for (std::uint64_t marks = (word << 1 | carry) & ~word & ~space & ~(space >> 1); marks != 0;
         marks &= marks - 1) {
      const std::size_t start = index * Bitmap::width + std::countr_zero(marks);
      if (start == marked.text.size()) break;
      std::size_t end = start;
      const char32_t mark = next_char(marked.text, end);
      if (joining.joins(char_before(marked.text, start), mark, char_at(marked.text, end))) {
        marked.word.set(start, end);
      }
    }
    carry = word >> (Bitmap::width - 1);
  }
}

const std::vector<std::size_t>& split_unspaced(const MarkedText& marked, Span run,
                                               Ideographs ideographs) {
  thread_local std::vector<std::size_t> ends;
  ends.clear();
  for (std::size_t at = run.start; at < run.end; at = ends.back()) {
    std::size_t end = at;
    const char32_t first = next_char(marked.text, end);
    if (!marked.unspaced.test(at)) {
      ends.push_back(marked.unspaced.next_set(at, run.end));
    } else if (ideographs == Ideographs::by_character && is_ideographic(first)) {
      ends.push_back(end);
    } else {
      end = marked.unspaced.next_clear(at, std::min(run.end, at + longest_dictionary_run));
      while (end < run.end && is_trail_byte(marked.text[end])) --end;
      append_dictionary_words(marked, {at, end}, ends);
    }
  }
  return ends;
}

std::size_t count_words(std::string_view text) {
  return for_each_word(MarkedText(text), {0, text.size()}, [](Span) {});
}

}  // namespace zubda
