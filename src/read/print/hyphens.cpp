#include "read/print/hyphens.hpp"

#include <unicode/uchar.h>

#include <bitset>
#include <optional>
#include <vector>

#include "base/char_class.hpp"
#include "base/punctuation.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

bool is_hyphen(char32_t code) { return code == '-' || code == U'‐'; }

/// The letters and hyphens from `at` on, in lower case. Moves `at` past the character after them.
std::string take_word(std::string_view text, std::size_t& at) {
  std::string word;
  while (at < text.size()) {
    const char32_t code = next_char(text, at);
    if (!is_letter(code) && !is_hyphen(code)) break;
    if (code >= 'a' && code <= 'z') {
      word += static_cast<char>(code);
    } else {
      append_char(word, is_hyphen(code) ? '-' : u_tolower(static_cast<UChar32>(code)));
    }
  }
  return word;
}

std::size_t opening_of(std::string_view word) {
  return word.size() < 2 ? 0 : static_cast<unsigned char>(word[0]) << 8 | (word[1] & 0xFF);
}

struct Halves {
  std::string first;
  std::string second;
};

/// The letters on both sides of a hyphen that ends a line, if they could be one word.
std::optional<Halves> find_halves(std::string_view line, std::string_view next) {
  std::size_t start = line.size();
  if (!is_hyphen(previous_char(line, start))) return std::nullopt;
  line = line.substr(0, start);
  const char32_t before = char_before(line, start);
  const char32_t after = char_at(next, 0);
  if (!(is_lower(before) && is_lower(after)) && !(is_upper(before) && is_upper(after)))
    return std::nullopt;
  while (is_letter(char_before(line, start))) previous_char(line, start);
  std::size_t next_start = 0;
  return Halves{take_word(line, start), take_word(next, next_start)};
}

/// Whether a line that ends so runs into the next without a space.
bool runs_on(std::string_view line, std::string_view next) {
  std::size_t at = line.size();
  const char32_t last = previous_char(line, at);
  const char32_t first = char_at(next, 0);
  if (is_one_of(last, U"-‐־–—/")) return at > 0 && !is_space(char_before(line, at));
  const auto is_unspaced_text = [](char32_t code) {
    return is_unspaced(code) || is_one_of(code, U"、。，「」『』（）");
  };
  return is_unspaced_text(last) && is_unspaced_text(first);
}

}  // namespace

Hyphenation::Hyphenation(std::span<const PrintedPage> pages) {
  std::vector<std::string_view> lines;
  for (const PrintedPage& page : pages)
    for (const PageLine& line : page.lines) lines.emplace_back(line.text);
  std::vector<Halves> breaks;
  std::vector<bool> starts_with_half(lines.size());
  // Most words begin unlike any half, and need not be kept.
  std::bitset<1 << 16> openings;
  for (std::size_t at = 1; at < lines.size(); ++at) {
    const auto halves = find_halves(lines[at - 1], lines[at]);
    if (!halves) continue;
    starts_with_half[at] = true;
    breaks.push_back(*halves);
    for (const std::string& word : {halves->first + halves->second, halves->first, halves->second})
      openings.set(opening_of(word));
  }
  for (std::size_t index = 0; index < lines.size() && !breaks.empty(); ++index) {
    std::size_t at = 0;
    if (starts_with_half[index]) take_word(lines[index], at);
    while (at < lines[index].size()) {
      std::string word = take_word(lines[index], at);
      if (openings[opening_of(word)]) words_.insert(std::move(word));
    }
  }
  std::size_t proven = 0;
  for (const auto& [first, second] : breaks) proven += words_.count(first + second);
  // Compounds alone put a hyphen at the end of one line in fifty or so.
  breaks_words_ = 5 * proven > breaks.size() || 20 * breaks.size() > lines.size();
}

std::string Hyphenation::before(std::string_view line, std::string_view next) const {
  std::string text(without_break(line, next));
  if (!next.empty() && !runs_on(line, next)) text += ' ';
  return text;
}

std::string_view Hyphenation::without_break(std::string_view line, std::string_view next) const {
  const auto halves = find_halves(line, next);
  if (!halves) return line;
  const auto& [first, second] = *halves;
  // Malay doubles words, as in "kanak-kanak".
  if (first == second || count_chars(first) == 1 || words_.contains(first + '-' + second))
    return line;
  const bool is_compound = !breaks_words_ || (words_.contains(first) && words_.contains(second));
  if (is_compound && !words_.contains(first + second)) return line;
  std::size_t end = line.size();
  previous_char(line, end);
  return line.substr(0, end);
}

}  // namespace zubda
