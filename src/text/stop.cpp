#include "text/stop.hpp"

#include <algorithm>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

/// No look around a stop goes further, which keeps splitting linear.
constexpr std::size_t longest_word_at_stop = 48;
/// The bytes of marks that may stand before a sentence's first word.
constexpr std::size_t longest_opening = 12;

/// Dots are an ellipsis, and a stronger mark outweighs them.
char32_t combined_mark(char32_t mark, char32_t more) {
  if (mark == '.' || mark == U'…') return more == '.' ? U'…' : more;
  return mark == ';' ? more : mark;
}

std::size_t past_spaces(std::string_view text, std::size_t at) {
  while (is_space(char_at(text, at))) next_char(text, at);
  return at;
}

/// The length of a citation, an omission mark or an emoticon that begins the text; else 0.
std::size_t trailer_length(std::string_view text) {
  constexpr std::size_t longest_citation = 8;
  if (text.starts_with('[')) {
    const std::size_t close = text.substr(0, longest_citation).find(']');
    const char32_t first = char_at(text, 1);
    const bool is_mark = is_digit(first) || first == '.' || first == U'…';
    return is_mark && close != std::string_view::npos ? close + 1 : 0;
  }
  if (!text.starts_with(':') && !text.starts_with('.')) return 0;
  for (const std::string_view trailer : {"...", ":)", ":-)", ":(", ":D", ":P"}) {
    if (text.starts_with(trailer)) return trailer.size();
  }
  return 0;
}

/// Where the mark after `end` ends, if it still belongs to the sentence; else 0.
std::size_t closer_end(std::string_view text, std::size_t end) {
  std::size_t at = end;
  const bool padded = is_space(char_at(text, at));
  if (padded) next_char(text, at);
  if (at == text.size()) return 0;
  if (const std::size_t length = trailer_length(text.substr(at)); length > 0) {
    // In "[3] shows that", the citation is the subject.
    return is_lower(char_at(text, past_spaces(text, at + length))) ? 0 : at + length;
  }
  const char32_t code = next_char(text, at);
  if (is_word_char(code) && code < 0x80) return 0;
  const char32_t following = char_at(text, at);
  if (padded) {
    // French sets a space before its closing guillemet, and so does tokenized text.
    const bool closes =
        is_one_of(code, U"»”)") || (code == '"' && !is_quote(char_before(text, end)));
    return closes && (following == 0 || is_space(following)) ? at : 0;
  }
  const bool opens_quotation = is_one_of(code, U"“‘") && is_word_char(following);
  return is_closer(code) && !opens_quotation ? at : 0;
}

}  // namespace

Stop::Stop(std::string_view sentence, std::size_t at) : text(sentence), start(at), end(at) {
  mark = next_char(text, end);
  while (true) {
    // Dots that stand alone, as in ". . .", are of the run too.
    const std::size_t more = past_spaces(text, end);
    const bool is_lone_dot = char_at(text, more) == '.' && is_space(char_at(text, more + 1));
    if (!is_lone_dot && !is_stop(char_at(text, end))) break;
    end = more;
    mark = combined_mark(mark, next_char(text, end));
  }
  const std::size_t past_stops = end;
  while (const std::size_t further = closer_end(text, end)) end = further;
  is_enclosed = end > past_stops && !is_invisible(char_at(text, past_stops));
  next = next_word = past_spaces(text, end);
  while (next_word < std::min(text.size(), next + longest_opening)) {
    const char32_t code = char_at(text, next_word);
    if (is_word_char(code) && !is_invisible(code)) break;
    next_char(text, next_word);
  }
  initial = char_at(text, next_word);
}

std::string_view Stop::word_ending_at(std::size_t at) const {
  std::size_t first = at;
  while (first > 0 && at - first < longest_word_at_stop) {
    const char32_t code = char_before(text, first);
    const bool belongs = is_word_char(code)
                             ? !is_unspaced(code)
                             : code != ' ' && first < at && is_one_of(code, U".'’\"״");
    if (!belongs) break;
    previous_char(text, first);
  }
  while (first < at && !is_word_char(char_at(text, first))) next_char(text, first);
  return text.substr(first, at - first);
}

std::string_view Stop::word_starting_at(std::size_t at) const {
  std::size_t past = at;
  while (past - at < longest_word_at_stop && is_word_char(char_at(text, past)))
    next_char(text, past);
  return text.substr(at, past - at);
}

std::string_view Stop::second_word_before() const {
  std::size_t at = start - word_before().size();
  return is_space(previous_char(text, at)) ? word_ending_at(at) : std::string_view();
}

bool Stop::is_inside(std::string_view open, std::string_view close, std::size_t reach) const {
  const std::string_view after = text.substr(end, reach);
  const std::size_t closes = after.find(close);
  if (closes == std::string_view::npos || after.find(open) < closes) return false;
  const std::size_t from = end - std::min(end, reach);
  const std::string_view before = text.substr(from, end - from);
  const std::size_t opens = before.rfind(open);
  if (opens == std::string_view::npos || before.find(close, opens) != std::string_view::npos) {
    return false;
  }
  // Brackets that open the sentence hold whole sentences.
  return from + opens > 0 || open != "(";
}

bool Stop::is_in_address() const {
  const std::size_t from = start - std::min(start, longest_word_at_stop);
  const std::string_view before = text.substr(from, start - from);
  const std::string_view after = text.substr(end, longest_word_at_stop);
  const auto has_sign = [](std::string_view piece) {
    return piece.find_first_of("/@=_\\") != std::string_view::npos;
  };
  return has_sign(before.substr(before.find_last_of(" \n") + 1)) ||
         has_sign(after.substr(0, after.find_first_of(" \n")));
}

}  // namespace zubda
