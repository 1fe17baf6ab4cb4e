#include "read/posts/counts.hpp"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/fold.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

/// Digits in groups, as in 1,200 or 1.200 or 1 200 or 1,20,000, without their separators.
std::optional<double> parse_grouped(std::string_view text) {
  const std::size_t first = text.find_first_of(",. '");
  if (first == 0 || first > 3 || text.starts_with('0')) return std::nullopt;
  if (text.size() - text.rfind(text[first]) != 4) return std::nullopt;
  std::string digits(text);
  std::erase(digits, text[first]);
  const auto groups = split(text.substr(first), text.substr(first, 1));
  const auto is_group = [](std::string_view group) {
    return group.size() == 2 || group.size() == 3;
  };
  if (!std::ranges::all_of(digits, absl::ascii_isdigit) || !std::ranges::all_of(groups, is_group)) {
    return std::nullopt;
  }
  return parse_number(digits);
}

std::optional<double> parse_decimal(std::string text) {
  std::ranges::replace(text, ',', '.');
  return parse_number(text);
}

std::optional<double> parse_count(std::string_view cell) {
  std::string text = ascii_lower(cell);
  if (!std::ranges::all_of(text, absl::ascii_isascii)) {
    std::u32string letters = to_utf32(fold(cell));
    std::ranges::replace(letters, U'٬', U',');
    std::ranges::replace(letters, U'٫', U'.');
    text = to_utf8(letters);
  }
  for (const auto& [suffix, factor] : {std::pair{'k', 1e3}, {'m', 1e6}, {'b', 1e9}}) {
    if (!text.ends_with(suffix)) continue;
    text.pop_back();
    const auto number = parse_decimal(std::string(trim(text)));
    if (!number || !std::isfinite(*number * factor)) return std::nullopt;
    return std::round(*number * factor);
  }
  if (const auto grouped = parse_grouped(text)) return grouped;
  // Spreadsheets may add decimals to a grouped number.
  if (text.ends_with(".00") || text.ends_with(",00")) {
    if (const auto grouped = parse_grouped(text.substr(0, text.size() - 3))) return grouped;
  }
  return parse_decimal(text);
}

/// How people, spreadsheets, R, pandas and SQL say that there is no value.
bool says_unknown(std::string_view cell) {
  constexpr auto marks = std::to_array<std::string_view>(
      {"", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "<na>", "nan", "none", "null", "\\n"});
  return std::ranges::count(marks, ascii_lower(cell)) > 0;
}

}  // namespace

std::optional<double>& number_of(Post& post, PostFields::Field field) {
  if (field == PostFields::retweets) return post.retweets;
  return field == PostFields::followers ? post.followers : post.grade;
}

bool set_number(Post& post, PostFields::Field field, std::string_view column,
                std::string_view cell) {
  if (!cell.empty() && std::ranges::all_of(cell, absl::ascii_isdigit))
    return (number_of(post, field) = parse_number(cell)).has_value();
  cell = trim(cell);
  if (says_unknown(cell)) return true;
  if (field == PostFields::grade) {
    post.grade = parse_decimal(std::string(cell));
    return post.grade.has_value();
  }
  const std::optional<double> count = parse_count(cell);
  if (count && *count < 0) fail_for_number(column, cell);
  number_of(post, field) = count;
  return count.has_value();
}

void fail_for_number(std::string_view column, std::string_view cell) {
  throw Error(fmt::format("{} must be a number, 0 or more, not {}", cited(column), cited(cell)));
}

}  // namespace zubda
