#include "read/posts/prose.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/char_class.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "read/posts/fields.hpp"

namespace zubda {

std::size_t count_prose_words(std::string_view cell) {
  constexpr std::size_t letters_an_unspaced_word = 2;
  if (cell.starts_with("{\"") || cell.starts_with("{'") || cell.starts_with("[{") ||
      cell.starts_with("['") || cell.starts_with("[\"")) {
    return 0;
  }
  std::size_t words = 0;
  std::size_t unspaced_letters = 0;
  for (const std::string_view token : split(cell, " \t\r\n")) {
    bool has_letter = false;
    bool is_code = token.find("://") != std::string_view::npos;
    for (std::size_t at = 0; at < token.size();) {
      const char32_t code = next_char(token, at);
      unspaced_letters += is_unspaced(code) ? 1 : 0;
      has_letter |= is_letter(code) && !is_unspaced(code);
      is_code |= is_digit(code) || code == '=';
    }
    words += has_letter && !is_code ? 1 : 0;
  }
  return words + unspaced_letters / letters_an_unspaced_word;
}

bool suggests_prose(std::string_view name) {
  static const std::vector<std::string_view> parts = split(
      "text review comment feedback message body content response answer opinion remark ulasan "
      "komen نص تعليق مراجعه راي ملاحظ תגובה ביקורת",
      " ");
  const std::string key = name_key(name);
  const auto has = [&](std::string_view part) { return key.find(part) != std::string::npos; };
  return std::ranges::any_of(parts, has) && !has("title") && !has("name") && !has("date");
}

void ColumnSample::add(std::string_view cell) {
  cell = trim(cell);
  if (!cell.empty() && distinct_cells_.insert(std::hash<std::string_view>()(cell)).second)
    words_ += count_prose_words(cell);
}

std::size_t ColumnSample::prose_words() const {
  // Names of people and places seldom have more than two words.
  const std::size_t least_words_a_cell = suggests_prose(name_) ? 2 : 3;
  return words_ >= least_words_a_cell * distinct_cells_.size() ? words_ : 0;
}

std::optional<std::size_t> evident_column(std::span<const ColumnSample> columns) {
  constexpr double far_more = 2.5;
  std::vector<std::size_t> words(columns.size());
  std::ranges::transform(columns, words.begin(), &ColumnSample::prose_words);
  if (words.empty()) return std::nullopt;
  const std::size_t most = std::ranges::max(words);
  std::vector<std::size_t> rivals;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (words[index] * far_more > most) rivals.push_back(index);
  }
  if (rivals.size() > 1)
    std::erase_if(rivals,
                  [&](std::size_t index) { return !suggests_prose(columns[index].name()); });
  return rivals.size() == 1 ? std::optional(rivals.front()) : std::nullopt;
}

std::string evident_column_warning(std::string_view name) {
  return fmt::format("the posts are taken from {}, its column of prose; --column names another",
                     cited(name));
}

}  // namespace zubda
