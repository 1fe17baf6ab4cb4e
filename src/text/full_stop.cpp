#include "text/full_stop.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <string>

#include "base/fold.hpp"
#include "base/punctuation.hpp"

namespace zubda {
namespace {

/// From here on, a letter is a syllable or a word, and abbreviations have dots with no space after.
constexpr char32_t first_syllabic_letter = 0x900;

/// A dot and the word before it.
class Dot {
 public:
  Dot(const Stop& stop, const Language& language)
      : stop_(stop),
        language_(language),
        word_(stop.word_before()),
        lists_(language.lists_of(normalize(word_))) {}

  bool ends_before_space() const {
    if (numbers_an_item()) return false;
    if (word_.empty()) {
      const bool is_tokenized = is_space(char_before(stop_.text, stop_.start));
      return !is_lower(stop_.initial) || is_tokenized || is_casual();
    }
    if (stop_.is_enclosed) return !is_lower(stop_.initial);
    if (is_borrowed_title() || lists_.has(WordList::own_abbreviations)) return false;
    if (lists_.has(WordList::titles)) return ends_a_name();
    if (is_digit(stop_.initial) && introduces_a_number()) return false;
    if (is_initials()) return opener_follows();
    if (lists_.has(WordList::abbreviations) || is_ordinal()) {
      // "Inc." and "II." are parts of names, and in German any noun has a capital.
      const bool capital_tells = !is_upper(char_at(word_, 0)) && language_.code() != "de";
      return opener_follows() || (capital_tells && is_upper(stop_.initial));
    }
    return is_lower(stop_.initial) ? is_plainly_a_word() : !starts_a_shortened_name();
  }

  bool ends_without_space() const {
    const char32_t before = char_before(stop_.text, stop_.start);
    if (is_ideographic(before)) return true;
    if (!stop_.word_is_next() || !may_open_sentence(stop_.initial)) return false;
    if (stop_.is_in_address() || is_one_of(char_past_next_word(), U".(")) {
      return is_ideographic(stop_.initial);
    }
    if (word_.empty()) return !is_upper(stop_.initial) || before != ' ';
    if (numbers_an_item() || is_listed_abbreviation() || is_initials()) return false;
    // Korean also sets a dot between names, but its sentences end in a few syllables only.
    if (is_hangul(stop_.initial)) return is_one_of(before, U"다요죠");
    const std::string_view next = stop_.word_after();
    if (!is_upper(stop_.initial)) {
      return count_chars(fold(next)) > 1 &&
             (stop_.initial < first_syllabic_letter || is_ideographic(stop_.initial));
    }
    // Unlike "java.Lang" or "ASP.NET".
    constexpr std::size_t shortest_plain_word = 4;
    const bool both_plain = is_lower(char_at(word_, 0)) && word_.size() >= shortest_plain_word &&
                            is_lower(char_before(next, next.size()));
    return both_plain || opener_follows();
  }

 private:
  bool opener_follows() const { return next_word_opens_sentence(stop_, language_); }

  std::size_t next_word_end() const { return stop_.next_word + stop_.word_after().size(); }
  char32_t char_past_next_word() const { return char_at(stop_.text, next_word_end()); }

  /// A writer who began this sentence in lower case will begin the next so too.
  bool is_casual() const { return is_lower(char_at(stop_.text, 0)); }

  /// "1." or "a." at the start.
  bool numbers_an_item() const {
    return word_.size() == stop_.start && (word_.size() < 2 || is_digit(char_at(word_, 0)));
  }

  bool is_listed_abbreviation() const {
    return lists_.has(WordList::titles) || lists_.has(WordList::abbreviations) ||
           lists_.has(WordList::own_abbreviations);
  }

  /// These come along with names into any language.
  bool is_borrowed_title() const {
    return word_ == "Mr" || word_ == "Mrs" || word_ == "Dr" || word_ == "Prof";
  }

  /// A title may be a name's last word as well: "Hun Sen. The", but not "Texas Sen. Will Hurd".
  bool ends_a_name() const {
    constexpr std::size_t longest_article = 3;
    if (!is_upper(char_at(word_, 0)) || !is_upper(char_at(stop_.second_word_before(), 0)) ||
        !opener_follows()) {
      return false;
    }
    const bool surname_follows =
        char_past_next_word() == ' ' && is_upper(char_at(stop_.text, next_word_end() + 1));
    return !surname_follows || count_chars(stop_.word_after()) <= longest_article;
  }

  /// "No. 5", and in any language what cannot be pronounced, as in "pk. 7" and "Tsh. 400". After a
  /// number, that is a unit.
  bool introduces_a_number() const {
    constexpr std::size_t longest = 4;
    if (lists_.has(WordList::number_abbreviations)) return true;
    const auto is_consonant = [](char letter) {
      return absl::ascii_isalpha(letter) && !is_one_of(absl::ascii_tolower(letter), U"aeiouy");
    };
    return word_.size() <= longest && std::ranges::all_of(word_, is_consonant) &&
           absl::ascii_islower(word_.back()) && !is_digit(char_at(stop_.second_word_before(), 0));
  }

  /// "J", "U.S", "Ph.D", "ق.م", or the name of a Latin letter in another script.
  bool is_initials() const {
    constexpr std::size_t longest_dotted_bytes = 8;
    constexpr std::size_t longest_syllable = 3;
    if (lists_.has(WordList::letter_names)) {
      // Several without dots are an acronym.
      return !language_.lists_of(normalize(stop_.second_word_before())).has(WordList::letter_names);
    }
    const std::size_t dot = word_.rfind('.');
    const std::string last = fold(word_.substr(dot + 1));
    // Where sentences end with a danda, initials are spelled as syllables.
    const std::string& code = language_.code();
    if (code == "hi" || code == "bn" || code == "ne") return count_chars(last) <= longest_syllable;
    const bool is_dotted = dot != std::string_view::npos && word_.size() <= longest_dotted_bytes;
    const char32_t first = char_at(last, 0);
    return count_chars(last) <= (is_dotted ? 2 : 1) && is_letter(first) &&
           first < first_syllabic_letter;
  }

  /// "3.", "24.12." or "XIV.", in the languages that write ordinals with a dot.
  bool is_ordinal() const {
    constexpr std::size_t longest_date = 5;
    constexpr std::size_t most_digits = 3;
    if (!language_.has(WordList::months)) return false;
    if (word_.find_first_not_of("IVX") == std::string_view::npos) return true;
    const std::string_view last = word_.substr(word_.rfind('.') + 1);
    return word_.size() <= longest_date && last.size() <= most_digits &&
           is_digit(char_before(word_, word_.size()));
  }

  /// Before a small letter, only a word that is too long for an abbreviation ends a sentence.
  bool is_plainly_a_word() const {
    const std::size_t longest_abbreviation = is_casual() ? 3 : 6;
    const std::size_t length = count_chars(word_);
    const bool is_known = length > 2 && lists_.has(WordList::function_words);
    return is_letter(char_at(word_, 0)) && stop_.word_is_next() &&
           (length > longest_abbreviation || is_known);
  }

  /// In "Natl. Sav. & Loan", the last dot shows what the others are.
  bool starts_a_shortened_name() const {
    constexpr std::size_t longest = 5;
    const auto is_short_name = [](std::string_view word) {
      return word.size() <= longest && is_upper(char_at(word, 0));
    };
    if (!is_short_name(word_)) return false;
    if (stop_.text.substr(stop_.end).starts_with(" & ")) return true;
    return is_short_name(stop_.word_after()) &&
           stop_.text.substr(next_word_end()).starts_with(". & ") &&
           !language_.lists_of(normalize(stop_.word_after())).has(WordList::titles);
  }

  const Stop& stop_;
  const Language& language_;
  std::string_view word_;
  WordLists lists_;
};

}  // namespace

bool is_full_stop(const Stop& dot, const Language& language) {
  const Dot after_word(dot, language);
  return dot.is_spaced() ? after_word.ends_before_space() : after_word.ends_without_space();
}

bool next_word_opens_sentence(const Stop& stop, const Language& language) {
  if (!is_upper(stop.initial)) return false;
  const std::string_view word = stop.word_after();
  const WordLists lists = language.lists_of(normalize(word));
  return char_at(stop.text, stop.next_word + word.size()) != '.' &&
         (lists.has(WordList::function_words) || lists.has(WordList::connectives));
}

}  // namespace zubda
