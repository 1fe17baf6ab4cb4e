#include "read/print/labels.hpp"

#include <unicode/uchar.h>

#include "base/char_class.hpp"
#include "base/parse.hpp"
#include "base/punctuation.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

/// Moves `at` past the characters that pass the test, and gives them.
std::string_view take_while(std::string_view text, std::size_t& at, bool (*test)(char32_t)) {
  const std::size_t start = at;
  while (at < text.size() && test(char_at(text, at))) next_char(text, at);
  return text.substr(start, at - start);
}

bool take_char(std::string_view text, std::size_t& at, std::u32string_view any_of) {
  if (!is_one_of(char_at(text, at), any_of)) return false;
  next_char(text, at);
  return true;
}

/// "2", "2.1", "1A", "IV" or "B" from `at` on, with its dot or colon. After a word such as
/// "Appendix", a letter needs no dot to be a number.
std::optional<PrintedNumber> numbering_at(std::string_view text, std::size_t at) {
  const bool is_named = at > 0;
  PrintedNumber found{.series = "0"};
  bool needs_dot = false;
  if (const auto digits = take_while(text, at, is_digit); !digits.empty()) {
    if (count_chars(digits) > (is_named ? 3 : 2)) return std::nullopt;
    found.value = whole_number(digits).value_or(0);
    if (is_upper(char_at(text, at)) && is_one_of(char_at(text, at + 1), U".:")) ++at;
  } else {
    const auto letters = take_while(text, at, is_upper);
    const bool is_roman = roman_number(letters).has_value();
    if (!is_roman && count_chars(letters) != 1) return std::nullopt;
    if (!is_named) found.series[0] = is_roman ? 'I' : 'A';
    found.value = roman_number(letters).value_or(static_cast<int>(char_at(letters, 0)));
    needs_dot = !is_named;
  }
  while (char_at(text, at) == '.' && is_digit(char_at(text, at + 1))) {
    const auto digits = take_while(text, ++at, is_digit);
    if (count_chars(digits) > 2) return std::nullopt;
    found.value = whole_number(digits).value_or(0);
    found.series += ".0";
    ++found.depth;
    needs_dot = false;
  }
  const bool has_dot = take_char(text, at, U".:)、");
  const bool ends = at == text.size() || text[at] == ' ';
  if (!has_dot && (needs_dot || !ends)) return std::nullopt;
  // "U.S." opens no section.
  if (!ends && (needs_dot || !is_letter(char_at(text, at)))) return std::nullopt;
  found.size = at;
  return found;
}

}  // namespace

std::size_t bullet_size(std::string_view text) {
  std::size_t at = 0;
  const char32_t first = next_char(text, at);
  // Symbol fonts put their bullets in the private use area.
  const bool is_private = first >= 0xE000 && first <= 0xF8FF;
  return is_private || is_one_of(first, U"•◦▪▫■□●○‣⁃∙►▶➢") ? at : 0;
}

std::size_t item_label_size(std::string_view text) {
  std::size_t at = 0;
  if (!take_char(text, at, U"-–*")) {
    const bool is_bracketed = take_char(text, at, U"([");
    const auto label = take_while(text, at, is_word_char);
    const bool is_number = whole_number(label) && count_chars(label) <= (is_bracketed ? 3 : 2);
    const bool is_lettered =
        (label.size() == 1 || roman_number(label)) && (is_bracketed || is_lower(label[0]));
    if (!(is_number || is_lettered) || !take_char(text, at, is_bracketed ? U")]" : U".)")) return 0;
  }
  return at == text.size() || text[at] == ' ' ? at : 0;
}

std::optional<PrintedNumber> find_numbering(std::string_view text) {
  if (auto found = numbering_at(text, 0)) return found;
  std::size_t at = 0;
  const auto word = take_while(text, at, is_letter);
  if (word.empty() || !take_char(text, at, U" ")) return std::nullopt;
  auto found = numbering_at(text, at);
  if (found) found->series = spelling(word) + ' ' + found->series;
  return found;
}

std::optional<int> whole_number(std::string_view text) {
  constexpr int most_digits = 4;
  int number = 0;
  int digits = 0;
  for (std::size_t at = 0; at < text.size(); ++digits) {
    const char32_t code = next_char(text, at);
    if (digits == most_digits || !is_digit(code)) return std::nullopt;
    const int value = u_charDigitValue(static_cast<UChar32>(code));
    if (value < 0) return std::nullopt;
    number = 10 * number + value;
  }
  return digits > 0 ? std::optional(number) : std::nullopt;
}

std::optional<int> roman_number(std::string_view text) {
  constexpr std::array<std::string_view, 10> units{"",  "i",  "ii",  "iii",  "iv",
                                                   "v", "vi", "vii", "viii", "ix"};
  if (text.empty() || text.size() > 7) return std::nullopt;
  const std::string lower = ascii_lower(text);
  const std::size_t tens = std::min(lower.find_first_not_of('x'), lower.size());
  const auto* const unit = std::ranges::find(units, lower.substr(tens));
  if (tens > 3 || unit == units.end()) return std::nullopt;
  return static_cast<int>(10 * tens + (unit - units.begin()));
}

bool is_figure(std::string_view text) {
  // As in "5 mg" and "2.5x".
  constexpr int longest_unit = 3;
  int digits = 0;
  int letters = 0;
  bool has_dash = false;
  for (std::size_t at = 0; at < text.size() && letters <= longest_unit;) {
    const char32_t code = next_char(text, at);
    digits += is_digit(code) ? 1 : 0;
    letters += is_letter(code) ? 1 : 0;
    has_dash |= is_one_of(code, U"-–—−");
  }
  return letters <= std::min(digits, longest_unit) && (digits > 0 || has_dash);
}

bool is_amount(std::string_view text) {
  constexpr int first_year = 1900;
  constexpr int last_year = 2100;
  if (!is_figure(text)) return false;
  std::size_t end = 0;
  const int number = whole_number(take_while(text, end, is_digit)).value_or(0);
  return number < first_year || number > last_year;
}

bool has_letter(std::string_view text) {
  for (std::size_t at = 0; at < text.size();)
    if (is_letter(next_char(text, at))) return true;
  return false;
}

bool is_in_capitals(std::string_view text) {
  int lead = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code = next_char(text, at);
    lead += is_upper(code) ? 1 : is_lower(code) ? -2 : 0;
  }
  return lead > 3;
}

std::string spelling(std::string_view text) {
  std::string letters;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code = next_char(text, at);
    if (is_letter(code) || is_digit(code)) append_char(letters, u_tolower(static_cast<int>(code)));
  }
  return letters;
}

}  // namespace zubda
