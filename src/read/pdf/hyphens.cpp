#include "read/pdf/hyphens.hpp"

#include <unicode/uchar.h>

#include <optional>

#include "base/char_class.hpp"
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
    append_char(word, is_hyphen(code) ? '-' : u_tolower(static_cast<UChar32>(code)));
  }
  return word;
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

}  // namespace

Hyphenation::Hyphenation(const std::vector<PdfLine>& lines) {
  std::vector<Halves> breaks;
  bool starts_with_half = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view text = lines[index].text;
    std::size_t at = 0;
    if (starts_with_half) take_word(text, at);
    while (at < text.size()) words_.insert(take_word(text, at));
    const auto halves = find_halves(text, index + 1 < lines.size() ? lines[index + 1].text : "");
    starts_with_half = halves.has_value();
    if (halves) breaks.push_back(*halves);
  }
  std::size_t proven = 0;
  for (const auto& [first, second] : breaks) proven += words_.count(first + second);
  // Compounds alone put a hyphen at the end of one line in fifty or so.
  breaks_words_ = 5 * proven > breaks.size() || 20 * breaks.size() > lines.size();
}

std::string_view Hyphenation::without_break(std::string_view line, std::string_view next) const {
  const auto halves = find_halves(line, next);
  if (!halves) return line;
  const auto& [first, second] = *halves;
  // Malay doubles words, as in "kanak-kanak".
  if (first == second || words_.contains(first + '-' + second)) return line;
  const bool is_compound = !breaks_words_ || (words_.contains(first) && words_.contains(second));
  if (is_compound && !words_.contains(first + second)) return line;
  std::size_t end = line.size();
  previous_char(line, end);
  return line.substr(0, end);
}

}  // namespace zubda
