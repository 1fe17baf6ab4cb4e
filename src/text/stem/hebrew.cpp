#include "text/stem/hebrew.hpp"

#include "base/unicode.hpp"

namespace zubda {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t root_size = 3;

std::u32string_view without_ending(std::u32string_view word) {
  for (const std::u32string_view ending : {U"ים"sv, U"ות"sv, U"ה"sv}) {
    if (word.ends_with(ending) && word.size() >= root_size + ending.size()) {
      return word.substr(0, word.size() - ending.size());
    }
  }
  return word;
}

// Without a dictionary a prefix cannot be told from a word's own first letter. So both go, and a
// word has the same term with prefixes as without.
bool starts_with_prefix(std::u32string_view word) {
  if (word.size() <= root_size) return false;
  const std::u32string_view rest = word.substr(1);
  switch (word.front()) {
    case U'ו':
    case U'ה':
    case U'ב':
    case U'ל':
      return true;
    // These begin so many nouns that they need more evidence: a long word, or an article next.
    case U'כ':
      if (rest.starts_with(U"שה") && rest.size() > root_size + 1) return true;
      [[fallthrough]];
    case U'מ':
    case U'ש':
      return without_ending(word).size() > root_size + 1 ||
             (rest.front() == U'ה' && rest.size() > root_size);
    default:
      return false;
  }
}

char32_t final_form(char32_t letter) {
  constexpr std::u32string_view medial = U"כמנפצ";
  constexpr std::u32string_view word_final = U"ךםןףץ";
  const std::size_t at = medial.find(letter);
  return at == std::u32string_view::npos ? letter : word_final[at];
}

}  // namespace

std::string hebrew_stem(std::string_view folded) {
  const std::u32string letters = to_utf32(folded);
  std::u32string_view word = letters;
  while (starts_with_prefix(word)) word.remove_prefix(1);
  const std::u32string_view stem = without_ending(word);
  if (stem.size() == word.size()) return to_utf8(word);
  std::string term = to_utf8(stem.substr(0, stem.size() - 1));
  append_char(term, final_form(stem.back()));
  return term;
}

}  // namespace zubda
