#include "text/sentence_end.hpp"

#include <algorithm>
#include <string_view>

#include "base/punctuation.hpp"
#include "text/full_stop.hpp"
#include "text/stop.hpp"

namespace zubda {
namespace {

// In bytes.
constexpr std::size_t longest_aside = 160;
constexpr std::size_t longest_quotation = 600;
constexpr std::size_t longest_speaker_tag = 90;

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> openings) {
  return std::ranges::any_of(openings,
                             [&](std::string_view each) { return text.starts_with(each); });
}

/// Chinese names the speaker after a quotation in a clause that ends in a verb of saying.
bool speaker_follows(const Stop& stop, const Language& language) {
  const std::string_view text = stop.text;
  std::size_t past = stop.next;
  while (past < std::min(text.size(), stop.next + longest_speaker_tag) &&
         !is_one_of(char_at(text, past), U"。，：！？“")) {
    next_char(text, past);
  }
  if (past < text.size() && !starts_with_any(text.substr(past), {"。", "，“"})) return false;
  constexpr int longest_verb = 2;
  std::size_t verb = past;
  for (int length = 1; length <= longest_verb && verb > stop.next; ++length) {
    previous_char(text, verb);
    if (language.lists_of(text.substr(verb, past - verb)).has(WordList::reporting)) return true;
  }
  return false;
}

/// Chinese and Japanese quotations and asides are parts of the sentence around them.
bool is_in_ideographic_quotation(const Stop& stop, const Language& language) {
  constexpr char32_t ideographic_space = 0x3000;
  if (!is_ideographic(char_before(stop.text, stop.start)) && !is_ideographic(stop.initial) &&
      stop.mark <= ideographic_space) {
    return false;
  }
  if (stop.is_inside("「", "」", longest_quotation) ||
      stop.is_inside("『", "』", longest_quotation) || stop.is_inside("（", "）", longest_aside)) {
    return true;
  }
  if (!stop.is_enclosed) return false;
  const bool particle_follows =
      starts_with_any(stop.text.substr(stop.next), {"と", "って", "を", "など"});
  return particle_follows || (language.code() == "zh" && speaker_follows(stop, language));
}

/// A Korean quotation is part of the sentence that goes on with a particle after its closing mark.
bool is_in_korean_quotation(const Stop& stop) {
  if (!is_hangul(char_before(stop.text, stop.start))) return false;
  const std::size_t from = stop.start - std::min(stop.start, longest_quotation);
  const std::string_view before = stop.text.substr(from, stop.start - from);
  const std::string_view after = stop.text.substr(stop.start, longest_quotation);
  const bool is_straight = std::ranges::count(before, '"') % 2 == 1;
  const bool is_curly = before.rfind("“") + 1 > before.rfind("”") + 1;
  const std::string_view closer = is_curly ? "”" : "\"";
  const std::size_t closes = after.find(closer);
  if ((!is_straight && !is_curly) || closes == std::string_view::npos) return false;
  const std::string_view rest = stop.text.substr(stop.start + closes + closer.size());
  return is_hangul(char_at(rest, 0)) || starts_with_any(rest, {" 라고", " 라며", " 고 ", " 하고 "});
}

/// Whether the sentence goes on, whatever kind of stop this is.
bool is_embedded(const Stop& stop, const Language& language) {
  const char32_t next = char_at(stop.text, stop.next);
  return is_comma(next) || (is_stop(next) && !stop.is_spaced()) ||
         stop.is_inside("(", ")", longest_aside) || is_in_ideographic_quotation(stop, language) ||
         is_in_korean_quotation(stop);
}

bool ends_sentence(const Stop& stop, const Language& language) {
  if (stop.next == stop.text.size()) return true;
  // The semicolon is the Greek question mark.
  if (stop.mark == ';' && language.code() != "el" && !next_word_opens_sentence(stop, language)) {
    return false;
  }
  if (is_embedded(stop, language)) return false;
  if (stop.mark == '.') return is_full_stop(stop, language);
  if (stop.mark == U'…') return is_upper(stop.initial) || is_ideographic(stop.initial);
  // As in: "Is it over?" she asked.
  if (stop.is_enclosed && is_lower(stop.initial)) return false;
  // The stops of other scripts have no other use, as "?" and "!" have in links and in code.
  if (stop.mark > 0x7F) return true;
  if (!stop.is_spaced()) return may_open_sentence(stop.initial) && !stop.is_in_address();
  return stop.word_is_next() || !is_lower(stop.initial);
}

}  // namespace

std::size_t find_sentence_end(const MarkedText& marked, const Language& language, Span rest) {
  const std::string_view text = marked.slice(rest);
  std::size_t at = marked.word.next_set(rest.start, rest.end);
  while ((at = marked.stop.next_set(at, rest.end)) < rest.end) {
    const Stop stop(text, at - rest.start);
    at = rest.start + stop.end;
    if (ends_sentence(stop, language)) return at;
  }
  return rest.end;
}

}  // namespace zubda
