#include "read/plain/turns.hpp"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

constexpr std::size_t longest_label_bytes = 128;
constexpr std::size_t most_name_words = 4;
constexpr std::size_t most_name_ideographs = 8;

/// A few words, of which neither the first nor the last has a small initial.
bool is_name(std::string_view name) {
  const char32_t first = char_at(name, 0);
  if (!is_letter(first) || is_lower(first) || is_lower(char_at(name, name.rfind(' ') + 1))) {
    return false;
  }
  std::size_t words = 1;
  std::size_t ideographs = 0;
  for (std::size_t at = 0; at < name.size();) {
    const char32_t code = next_char(name, at);
    if (!is_word_char(code) && !is_space(code) && !is_one_of(code, U".'’-_#·")) return false;
    words += is_space(code) ? 1 : 0;
    ideographs += is_ideographic(code) ? 1 : 0;
  }
  return words <= most_name_words && ideographs <= most_name_ideographs;
}

}  // namespace

std::string_view speaker_of(std::string_view line) {
  if (line.starts_with('[') && is_digit(char_at(line, 1))) {
    line.remove_prefix(line.substr(0, longest_label_bytes).find(']') + 1);
  }
  const std::string_view head = line.substr(0, longest_label_bytes);
  std::size_t colon = head.find("：");
  if (colon == std::string_view::npos) {
    colon = find_before_space(line, ":", longest_label_bytes).value_or(0);
  }
  std::string_view name = trim(line.substr(0, colon));
  if (name.ends_with(')')) name = trim(name.substr(0, name.find('(')));
  return is_name(name) ? name : std::string_view();
}

void find_turns(const MarkedText& marked, std::span<TextLine> lines) {
  absl::flat_hash_set<std::string_view> names;
  std::size_t turns = 0;
  std::size_t closed_turns = 0;
  std::size_t paragraphs = 0;
  bool after_end = true;
  for (TextLine& line : lines) {
    if (line.kind == Block::Kind::paragraph && !line.starts_lower) {
      const std::string_view name = speaker_of(marked.slice(line.span()));
      line.opens_turn = !name.empty();
      if (line.opens_turn) names.insert(name);
      turns += line.opens_turn ? 1 : 0;
      closed_turns += line.opens_turn && line.closed ? 1 : 0;
      paragraphs += line.opens_turn || line.after_blank || after_end ? 1 : 0;
    }
    after_end = line.closed;
  }
  // Speakers come back, but in an exchange too short for that, nearly all is said in turns.
  const bool names_recur = 2 * turns >= 3 * names.size() && 5 * turns >= paragraphs;
  const bool is_all_talk = 3 * closed_turns >= 2 * paragraphs;
  if (names.size() >= 2 && (names_recur || is_all_talk)) return;
  for (TextLine& line : lines) line.opens_turn = false;
}

}  // namespace zubda
