#include "read/scripts.hpp"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <optional>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

template <typename Test>
bool all_chars(std::string_view text, const Test& test) {
  for (std::size_t at = 0; at < text.size();) {
    if (!test(next_char(text, at))) return false;
  }
  return true;
}

/// Each character of `from` as the one in its place in `to`; nothing if there is any other.
std::optional<std::string> respelled(std::string_view text, std::u32string_view from,
                                     std::u32string_view to) {
  std::string written;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t index = from.find(next_char(text, at));
    if (index == std::u32string_view::npos) return std::nullopt;
    append_char(written, to[index]);
  }
  return written;
}

std::optional<std::string> in_raised_digits(std::string_view text) {
  return respelled(text, U"0123456789+-−–, \n", U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻˒  ");
}

/// It has a digit or a sign, or is one letter that ends no ordinal or abbreviation (2e, 1o, Mr).
bool is_arithmetic(std::string_view text) {
  if (text.starts_with('[') || text.starts_with('(')) return false;
  if (text.size() == 1 && absl::ascii_isalpha(text[0])) return !is_one_of(text[0], U"adehmorst");
  return !all_chars(text,
                    [](char32_t code) { return !is_digit(code) && !is_one_of(code, U"+-−"); });
}

}  // namespace

std::string grouped(std::string_view text) {
  const bool needs_none =
      count_chars(text) <= 1 || all_chars(text, is_letter) ||
      all_chars(text, [](char32_t code) { return is_digit(code) || is_one_of(code, U".,٫"); }) ||
      (text.starts_with('(') && text.find(')') == text.size() - 1);
  return needs_none ? std::string(text) : fmt::format("({})", text);
}

std::string as_exponent(std::string_view text) {
  if (all_chars(text, [](char32_t code) { return is_one_of(code, U"′″‴°*†"); }))
    return std::string(text);
  return in_raised_digits(text).value_or('^' + grouped(text));
}

std::string raised(std::string_view text, bool has_base) {
  if (auto digits = in_raised_digits(text)) return std::move(*digits);
  const std::string_view visible = trim(text);
  if (!has_base || !is_arithmetic(visible)) return std::string(text);
  return as_exponent(visible) + (text.ends_with(' ') ? " " : "");
}

std::string lowered_after(char32_t base, std::string_view text) {
  if (!is_digit(base) || all_chars(text, is_letter)) return std::string(text);
  return respelled(text, U"0123456789+-− ", U"₀₁₂₃₄₅₆₇₈₉₊₋₋ ").value_or('_' + grouped(text));
}

}  // namespace zubda
