#include "read/plain/numbering.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/fold.hpp"
#include "base/punctuation.hpp"

namespace zubda {
namespace {

using Rank = HeadingNumber::Rank;

/// The layout is read before the language is known, so one table serves all. The words without a
/// rank name the outer parts of a book.
std::optional<Rank> division_named(std::string_view word) {
  static const auto ranks = [] {
    const std::initializer_list<std::pair<Rank, const char*>> names = {
        {Rank::volume, "volume tome tomo том المجلد כרך jilid 卷 巻"},
        {Rank::book, "book livre buch libro livro boek księga книга الكتاب ספר buku"},
        {Rank::part,
         "part act partie acte teil akt parte deel część часть частина الجزء الباب חלק "
         "bahagian bagian phần भाग 部 編 编 篇"},
        {Rank::chapter,
         "chapter scene canto chapitre scène kapitel kapittel capítulo capitolo "
         "hoofdstuk rozdział kapitola luku глава розділ κεφάλαιο bölüm الفصل فصل "
         "פרק bab chương अध्याय 章 回"},
        {Rank::section,
         "section article item abschnitt artikel sección artículo artigo articolo "
         "статья раздел المبحث المادة סעיף pasal seksyen 节 節 条"},
        {Rank::none,
         "preface foreword prologue epilogue afterword appendix préface épilogue "
         "vorwort prolog epilog anhang prólogo epílogo предисловие пролог эпилог"}};
    absl::flat_hash_map<std::string, Rank> table;
    for (const auto& [rank, words] : names) {
      for (const absl::string_view each : absl::StrSplit(words, ' ')) {
        table[normalize({each.data(), each.size()})] = rank;
      }
    }
    return table;
  }();
  const auto found = ranks.find(normalize(word));
  return found == ranks.end() ? std::nullopt : std::optional(found->second);
}

/// Removes the word at the front of `text`, and the spaces after it.
std::string_view take_word(std::string_view& text) {
  std::size_t end = 0;
  while (is_word_char(char_at(text, end))) next_char(text, end);
  const std::string_view word = text.substr(0, end);
  text = trim(text.substr(end));
  return word;
}

bool is_roman(std::string_view word) {
  return !word.empty() && word.find_first_not_of("IVXLC") == std::string_view::npos;
}

/// "2 Costs", "2. Costs" or "2.1.3 Costs", but neither a year nor "3 ways to save".
HeadingNumber read_decimal_number(std::string_view text) {
  constexpr std::size_t most_digits = 2;
  constexpr std::size_t deepest = 5;
  std::size_t at = 0;
  std::size_t depth = 0;
  while (is_digit(char_at(text, at))) {
    std::size_t digits = 0;
    for (; is_digit(char_at(text, at)); ++digits) next_char(text, at);
    if (digits > most_digits || ++depth > deepest) return {};
    if (is_one_of(char_at(text, at), U".)")) ++at;
  }
  const char32_t initial = char_at(trim(text.substr(at)), 0);
  if (!is_space(char_at(text, at)) || !is_letter(initial) || is_lower(initial)) return {};
  return {.rank = static_cast<std::uint8_t>(Rank::number + depth - 1)};
}

/// In Chinese and Japanese, the numeral stands between 第 and the division's name.
HeadingNumber read_ideographic_number(std::string_view text) {
  std::size_t at = 0;
  next_char(text, at);
  while (is_digit(char_at(text, at)) ||
         is_one_of(char_at(text, at), U" 〇零一二三四五六七八九十百千")) {
    next_char(text, at);
  }
  if (at == text.size()) return {};
  const std::size_t name = at;
  next_char(text, at);
  return {.rank = division_named(text.substr(name, at - name)).value_or(Rank::none),
          .is_bare = at == text.size()};
}

}  // namespace

HeadingNumber read_heading_number(std::string_view text) {
  if (is_digit(char_at(text, 0))) return read_decimal_number(text);
  if (text.starts_with("第")) return read_ideographic_number(text);
  const std::string_view first = take_word(text);
  if (is_roman(first) && (text.empty() || text.starts_with('.'))) {
    return {.rank = Rank::section, .is_bare = text.size() <= 1};
  }
  const std::string_view second = take_word(text);
  const std::optional<Rank> rank = division_named(first);
  const bool stops = !is_word_char(char_at(text, 0));
  if (!rank) return {.is_outer = stops && division_named(second) == Rank::none};
  if (rank == Rank::none) return {.is_outer = true};
  if (second.empty()) return {};
  // A numeral in words is not looked up: it is the second word, and nothing runs on from it.
  const bool is_figure = is_digit(char_at(second, 0)) || is_roman(second);
  const bool is_numeral = is_figure ? !is_lower(char_at(text, 0))
                                    : stops || !is_lower(char_before(first, first.size()));
  if (!is_numeral) return {};
  return {.rank = *rank, .is_bare = text.size() <= 1};
}

}  // namespace zubda
