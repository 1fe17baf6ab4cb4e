#include "text/stem/arabic_light.hpp"

#include <array>

#include "base/fold.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

using namespace std::string_view_literals;

constexpr std::array articles = {"ال"sv, "بال"sv, "كال"sv, "فال"sv, "لل"sv};
// In the order in which they are tried. ة has become ه by then.
constexpr std::array suffixes = {"ها"sv, "ان"sv, "ات"sv, "ون"sv, "ين"sv, "يه"sv, "ه"sv, "ي"sv};

/// Writers differ on the seat of a hamza: مسؤول and مسئول, شيء and شئ.
std::string unseat_hamza(std::string word) {
  constexpr std::string_view hamza = "ء";
  for (const std::string_view seated : {"ؤ"sv, "ئ"sv}) {
    for (auto at = word.find(seated); at != std::string::npos; at = word.find(seated, at)) {
      word.replace(at, seated.size(), hamza);
    }
  }
  if (constexpr std::string_view beside_seat = "يء"; word.ends_with(beside_seat)) {
    word.replace(word.size() - beside_seat.size(), beside_seat.size(), hamza);
  }
  return word;
}

bool strip_prefix(std::string_view& word, std::string_view prefix, std::size_t letters_left) {
  if (!word.starts_with(prefix) || count_chars(word.substr(prefix.size())) < letters_left) {
    return false;
  }
  word.remove_prefix(prefix.size());
  return true;
}

}  // namespace

std::string arabic_light_stem(std::string_view folded) {
  const std::string word = unseat_hamza(unify_spelling(std::string(folded)));
  std::string_view stem = word;
  strip_prefix(stem, "و", 3);
  for (const std::string_view article : articles) {
    if (strip_prefix(stem, article, 2)) break;
  }
  // Light10 takes the first letter of وزير for "and", so it must go from الوزير too.
  strip_prefix(stem, "و", 3);
  for (const std::string_view suffix : suffixes) {
    if (stem.ends_with(suffix) && count_chars(stem) >= count_chars(suffix) + 2) {
      stem.remove_suffix(suffix.size());
    }
  }
  return std::string(stem);
}

}  // namespace zubda
