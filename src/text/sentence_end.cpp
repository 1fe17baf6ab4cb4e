#include "text/sentence_end.hpp"

#include <algorithm>
#include <string_view>

#include "base/fold.hpp"
#include "base/punctuation.hpp"

namespace zubda {
namespace {

/// No look around a stop goes further, which keeps splitting linear.
constexpr std::size_t longest_word = 48;
constexpr std::size_t longest_aside = 160;
constexpr std::size_t longest_quotation = 600;

/// A run of stops with what closes after it, in a text that starts where its sentence does.
class Stop {
 public:
  Stop(std::string_view text, const Language& language, std::size_t start)
      : text_(text), language_(language), start_(start), end_(start) {
    mark_ = next_char(text_, end_);
    while (is_stop(char_at(text_, end_)) || is_at_spaced_dot()) {
      const char32_t more = next_char(text_, end_);
      if (!is_space(more)) mark_ = combined(mark_, more);
    }
    const std::size_t past_stops = end_;
    while (const std::size_t further = closer_end()) end_ = further;
    enclosed_ = end_ > past_stops && !is_invisible(char_at(text_, past_stops));
    next_ = end_;
    while (is_space(char_at(text_, next_))) next_char(text_, next_);
    spaced_ = next_ > end_;
    for (word_ = next_; word_ < std::min(text_.size(), next_ + 12);) {
      const char32_t code = char_at(text_, word_);
      if (is_word_char(code) && !is_invisible(code)) break;
      next_char(text_, word_);
    }
    initial_ = char_at(text_, word_);
  }

  std::size_t end() const { return end_; }

  bool ends_sentence() const {
    if (next_ == text_.size()) return true;
    if (mark_ == ';' && language_.code() != "el" && !next_word_opens_sentence()) return false;
    if (!spaced_ && is_stop(char_at(text_, next_))) return false;
    if (is_comma(char_at(text_, next_)) || is_inside('(', ')', longest_aside)) return false;
    if (is_ideographic(char_before(text_, start_)) || is_ideographic(initial_) || mark_ > 0x3000) {
      if (is_in_corner_quotes() || (enclosed_ && initial_ == U'と')) return false;
    }
    if (mark_ == '.') return spaced_ ? dot_ends() : unspaced_dot_ends();
    if (mark_ == U'…') return is_upper(initial_) || is_ideographic(initial_);
    if (mark_ > 0x7F) return !(enclosed_ && is_lower(initial_));
    if (!spaced_) return (is_upper(initial_) || is_uncased(initial_)) && !is_in_address();
    return !is_lower(initial_) || (!enclosed_ && word_ == next_);
  }

 private:
  /// What a run of stops amounts to: dots are an ellipsis, and a stronger mark outweighs them.
  static char32_t combined(char32_t mark, char32_t more) {
    if (mark == '.' || mark == U'…') return more == '.' ? U'…' : more;
    return mark == ';' ? more : mark;
  }

  /// As within the ellipsis ". . .".
  bool is_at_spaced_dot() const {
    std::size_t at = end_;
    if (!is_space(char_at(text_, at))) return false;
    next_char(text_, at);
    return char_at(text_, at) == '.' && is_space(char_at(text_, at + 1));
  }

  static bool is_uncased(char32_t code) {
    return is_letter(code) && !is_upper(code) && !is_lower(code);
  }

  /// The length of a citation, an omission mark or an emoticon that begins the text; else 0.
  static std::size_t trailer_length(std::string_view text) {
    if (text.starts_with('[')) {
      const std::size_t close = text.substr(0, 8).find(']');
      const char32_t first = char_at(text, 1);
      const bool is_mark = is_digit(first) || first == '.' || first == U'…';
      return is_mark && close != std::string_view::npos ? close + 1 : 0;
    }
    if (text.empty() || !is_one_of(char_at(text, 0), U":.")) return 0;
    for (const std::string_view trailer : {"...", ":)", ":-)", ":(", ":D", ":P"}) {
      if (text.starts_with(trailer)) return trailer.size();
    }
    return 0;
  }

  /// Where the next mark that still belongs to the sentence ends; 0 if there is none.
  std::size_t closer_end() const {
    std::size_t at = end_;
    const bool padded = is_space(char_at(text_, at));
    if (padded) next_char(text_, at);
    if (at == text_.size()) return 0;
    if (const std::size_t length = trailer_length(text_.substr(at)); length > 0) {
      // In "[3] shows that", the citation is the subject.
      std::size_t next = at + length;
      if (is_space(char_at(text_, next))) next_char(text_, next);
      return is_lower(char_at(text_, next)) ? 0 : at + length;
    }
    const char32_t code = next_char(text_, at);
    const char32_t following = char_at(text_, at);
    if (padded) {
      // French sets a space before its closing guillemet, and so does tokenized text.
      const bool closes =
          is_one_of(code, U"»”)") || (code == '"' && !is_quote(char_before(text_, end_)));
      return closes && (following == 0 || is_space(following)) ? at : 0;
    }
    return is_closer(code) && !(is_one_of(code, U"“‘") && is_word_char(following)) ? at : 0;
  }

  /// Whether a bracket that opened within the sentence closes soon after the stop.
  bool is_inside(auto open, auto close, std::size_t reach) const {
    const std::string_view after = text_.substr(end_, reach);
    const std::size_t closes = after.find(close);
    if (closes == std::string_view::npos || after.find(open) < closes) return false;
    const std::size_t from = end_ - std::min(end_, reach);
    const std::string_view before = text_.substr(from, end_ - from);
    const std::size_t opens = before.rfind(open);
    if (opens == std::string_view::npos || before.find(close, opens) != std::string_view::npos) {
      return false;
    }
    return from + opens > 0 || before.front() != '(';
  }

  bool is_in_corner_quotes() const {
    return is_inside("「", "」", longest_quotation) || is_inside("『", "』", longest_quotation) ||
           is_inside("（", "）", longest_aside);
  }

  /// Whether the stop is within a link, a path or a name in code.
  bool is_in_address() const {
    const std::size_t from = start_ - std::min(start_, longest_word);
    const std::string_view before = text_.substr(from, start_ - from);
    const std::string_view after = text_.substr(end_, longest_word);
    const auto has_sign = [](std::string_view piece) {
      return piece.find_first_of("/@=_\\") != std::string_view::npos;
    };
    return has_sign(before.substr(before.find_last_of(" \n") + 1)) ||
           has_sign(after.substr(0, after.find_first_of(" \n")));
  }

  /// With its inner dots, as in "e.g" and "U.S".
  std::string_view word_before() const {
    std::size_t at = start_;
    while (at > 0 && start_ - at < longest_word) {
      const char32_t code = char_before(text_, at);
      if (is_word_char(code) ? is_unspaced(code) : at == start_ || !is_one_of(code, U".'’\"״"))
        break;
      previous_char(text_, at);
    }
    while (at < start_ && !is_word_char(char_at(text_, at))) next_char(text_, at);
    return text_.substr(at, start_ - at);
  }

  std::string_view word_after() const {
    std::size_t at = word_;
    while (at - word_ < longest_word && is_word_char(char_at(text_, at))) next_char(text_, at);
    return text_.substr(word_, at - word_);
  }

  /// A capital on a function word has no other cause than a new sentence.
  bool next_word_opens_sentence() const {
    const std::string_view word = word_after();
    const WordLists lists = language_.lists_of(normalize(word));
    return is_upper(initial_) && char_at(text_, word_ + word.size()) != '.' &&
           (lists.has(WordList::function_words) || lists.has(WordList::connectives));
  }

  /// "J", "U.S", "Ph.D" or "ق.م".
  bool is_initials(std::string_view word) const {
    // Where sentences end with a danda, initials are spelled as syllables.
    const std::string& code = language_.code();
    const bool by_syllable = code == "hi" || code == "bn" || code == "ne";
    const std::size_t dot = word.rfind('.');
    const std::string last = fold(word.substr(dot + 1));
    const std::size_t longest = dot != std::string_view::npos && word.size() <= 8 ? 2 : 1;
    if (by_syllable) return count_chars(last) <= 3;
    return count_chars(last) <= longest && is_letter(char_at(last, 0)) && char_at(last, 0) < 0x900;
  }

  bool is_ordinal(std::string_view word) const {
    if (!language_.has(WordList::months)) return false;
    if (word.find_first_not_of("IVX") == std::string_view::npos) return true;
    return word.size() <= 5 && is_digit(char_before(word, word.size())) &&
           word.size() - (word.rfind('.') + 1) <= 3;
  }

  bool dot_ends() const {
    const std::string_view word = word_before();
    // "1." and "a." number a list.
    if (word.size() == start_ && (word.size() < 2 || is_digit(char_at(word, 0)))) return false;
    if (word.empty())
      return !is_lower(initial_) || is_space(char_before(text_, start_)) || is_casual();
    if (enclosed_) return !is_lower(initial_);
    const WordLists lists = language_.lists_of(normalize(word));
    if (lists.has(WordList::titles) || is_borrowed_title(word)) return false;
    if (lists.has(WordList::number_abbreviations) && is_digit(initial_)) return false;
    if (is_initials(word)) return next_word_opens_sentence();
    if (lists.has(WordList::abbreviations) || is_ordinal(word)) {
      // "Inc." and "II." are parts of names, and in German any noun has a capital.
      const bool capital_tells = !is_upper(char_at(word, 0)) && language_.code() != "de";
      return next_word_opens_sentence() || (capital_tells && is_upper(initial_));
    }
    if (!is_lower(initial_)) return true;
    // Before a small letter, only a word that is plainly no abbreviation ends a sentence.
    const std::size_t length = count_chars(word);
    return is_letter(char_at(word, 0)) && word_ == next_ &&
           (length > (is_casual() ? 3 : 6) || (length > 2 && lists.has(WordList::function_words)));
  }

  /// These come along with names into any language.
  static bool is_borrowed_title(std::string_view word) {
    return word == "Mr" || word == "Mrs" || word == "Dr" || word == "Prof";
  }

  /// A writer who began this sentence in lower case will begin the next so too.
  bool is_casual() const { return is_lower(char_at(text_, 0)); }

  bool unspaced_dot_ends() const {
    const char32_t before = char_before(text_, start_);
    if (is_ideographic(before)) return true;
    if (word_ != next_ || (!is_upper(initial_) && !is_uncased(initial_))) return false;
    const std::string_view word = word_before();
    const std::string_view next = word_after();
    if (is_in_address() || is_one_of(char_at(text_, word_ + next.size()), U".(")) {
      return is_ideographic(initial_);
    }
    if (word.empty()) return is_uncased(initial_) || before != ' ';
    if (word.size() == start_ && is_digit(before)) return false;
    const WordLists lists = language_.lists_of(normalize(word));
    if (lists.has(WordList::titles) || lists.has(WordList::abbreviations) || is_initials(word)) {
      return false;
    }
    if (is_uncased(initial_))
      return count_chars(fold(next)) > 1 && (initial_ < 0x900 || is_ideographic(initial_));
    return next_word_opens_sentence() || (is_lower(char_at(word, 0)) && word.size() > 3 &&
                                          is_lower(char_before(next, next.size())));
  }

  std::string_view text_;
  const Language& language_;
  std::size_t start_;
  std::size_t end_;
  /// Where the next sentence, and its first word, would begin.
  std::size_t next_ = 0;
  std::size_t word_ = 0;
  char32_t mark_ = 0;
  char32_t initial_ = 0;
  bool enclosed_ = false;
  bool spaced_ = false;
};

}  // namespace

std::size_t find_sentence_end(const MarkedText& marked, const Language& language, Span rest) {
  const std::string_view text = marked.slice(rest);
  std::size_t at = marked.word.next_set(rest.start, rest.end);
  while ((at = marked.stop.next_set(at, rest.end)) < rest.end) {
    const Stop stop(text, language, at - rest.start);
    at = rest.start + stop.end();
    if (stop.ends_sentence()) return at;
  }
  return rest.end;
}

}  // namespace zubda
