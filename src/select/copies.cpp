#include "select/copies.hpp"

#include <absl/container/flat_hash_set.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "base/fold.hpp"
#include "base/punctuation.hpp"
#include "features/social_markup.hpp"

namespace zubda {
namespace {

std::size_t hash_of_terms(std::span<const Token> tokens) {
  constexpr std::size_t odd_multiplier = 0x9E3779B97F4A7C15;
  std::size_t hash = 0;
  for (const Token token : tokens) hash = (hash + token.term + 1) * odd_multiplier;
  return hash;
}

/// Whether a character between words says something: a symbol, a question mark, or the punctuation
/// of "-5", ".5", "3:1" and "B-".
bool is_sign(char32_t before, char32_t code, std::string_view rest) {
  if (is_space(code) || is_invisible(code)) return false;
  if (!u_ispunct(static_cast<UChar32>(code)) || is_one_of(code, U"?؟？%٪％‰/′″")) return true;
  const char32_t after = char_at(rest, 0);
  if (is_digit(after) && (is_digit(before) || (code == '.' && !is_word_char(before)))) return true;
  if (!is_one_of(code, U"-‐‑–")) return false;
  return is_digit(char_at(trim(rest), 0)) || (is_word_char(before) && !is_word_char(after));
}

/// A space goes before each run of letters, each run of digits and each sign.
void append_wording(std::string_view text, std::string& wording) {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const char32_t code = next_char(text, at);
    if (is_word_char(code)) {
      const auto goes_on = [&](char32_t next) {
        return is_word_char(next) && is_digit(next) == is_digit(code);
      };
      while (goes_on(char_at(text, at))) next_char(text, at);
    } else if (!is_sign(char_before(text, start), code, text.substr(at))) {
      continue;
    }
    const std::string piece = normalize(text.substr(start, at - start));
    if (!piece.empty()) (wording += ' ') += piece;
  }
}

std::string wording_of_post(std::string_view text) {
  std::string wording;
  std::size_t from = 0;
  bool after_retweet = false;
  for_each_markup(text, [&](const Markup& markup) {
    const bool is_credit = after_retweet && markup.kind == Markup::Kind::mention &&
                           trim(text.substr(from, markup.span.start - from)).empty();
    after_retweet = markup.kind == Markup::Kind::retweet;
    if (!is_credit && !after_retweet && markup.kind != Markup::Kind::link) return;
    append_wording(text.substr(from, markup.span.start - from), wording);
    from = markup.span.end;
  });
  append_wording(text.substr(from), wording);
  return wording;
}

/// Dots at the end, or before a last link. A short post that is no retweet just trails off.
bool is_cut_off(std::string_view text) {
  constexpr std::size_t shortest_cut = 100;
  const auto ends_in_dots = [](std::string_view part) {
    return part.ends_with("…") || part.ends_with("...");
  };
  const std::size_t last_space = text.rfind(' ');
  const bool dots_before_link =
      text.substr(last_space + 1).starts_with("http") && ends_in_dots(text.substr(0, last_space));
  return (ends_in_dots(text) || dots_before_link) &&
         (text.starts_with("RT ") || count_chars(text) >= shortest_cut);
}

}  // namespace

std::string wording_of(std::string_view text, Unit unit) {
  if (unit == Unit::whole_document) return wording_of_post(text);
  std::string wording;
  append_wording(text, wording);
  return wording;
}

absl::flat_hash_map<std::uint32_t, std::uint32_t> find_whole_posts(const Analysis& analysis) {
  constexpr std::size_t opening_words = 5;
  absl::flat_hash_map<std::uint32_t, std::uint32_t> wholes;
  if (analysis.unit != Unit::whole_document) return wholes;
  const auto for_each_opening = [&](auto visit) {
    for (std::uint32_t post = 0; post < analysis.sentences.size(); ++post) {
      const std::span<const Token> tokens = analysis.tokens_of(post);
      if (tokens.size() > opening_words) visit(post, hash_of_terms(tokens.first(opening_words)));
    }
  };
  absl::flat_hash_set<std::size_t> cut_openings;
  for_each_opening([&](std::uint32_t post, std::size_t opening) {
    if (is_cut_off(analysis.text_of(post))) cut_openings.insert(opening);
  });
  std::vector<std::tuple<std::string, bool, std::uint32_t>> sorted;
  for_each_opening([&](std::uint32_t post, std::size_t opening) {
    if (!cut_openings.contains(opening)) return;
    const std::string_view text = analysis.text_of(post);
    sorted.emplace_back(wording_of_post(text), !is_cut_off(text), post);
  });
  // In this order, a wording comes right before those that begin with it.
  std::ranges::sort(sorted);
  for (std::size_t next = sorted.size(); next-- > 1;) {
    const auto& [wording, is_whole, post] = sorted[next - 1];
    const auto& [next_wording, next_is_whole, next_post] = sorted[next];
    if (is_whole || !next_wording.starts_with(wording)) continue;
    if (const auto further = wholes.find(next_post); further != wholes.end()) {
      wholes.emplace(post, std::uint32_t{further->second});
    } else if (next_is_whole || next_wording != wording) {
      wholes.emplace(post, next_post);
    }
  }
  return wholes;
}

std::optional<std::size_t> CopyIndex::find(std::size_t sentence) {
  if (by_text_.empty()) return std::nullopt;
  const std::string_view text = analysis_.text_of(sentence);
  if (const auto same = by_text_.find(text); same != by_text_.end()) return same->second;
  const auto alike = waiting_.find(hash_of_terms(analysis_.tokens_of(sentence)));
  if (alike == waiting_.end()) return std::nullopt;
  if (const auto waiter = std::exchange(alike->second, std::nullopt)) file_by_wording(*waiter);
  const auto same = by_wording_.find(wording_of(text, analysis_.unit));
  return same == by_wording_.end() ? std::nullopt : std::optional<std::size_t>(same->second);
}

void CopyIndex::add(std::size_t sentence) {
  by_text_.emplace(analysis_.text_of(sentence), sentence);
  if (!waiting_.emplace(hash_of_terms(analysis_.tokens_of(sentence)), sentence).second) {
    file_by_wording(sentence);
  }
}

void CopyIndex::file_by_wording(std::size_t sentence) {
  std::string wording = wording_of(analysis_.text_of(sentence), analysis_.unit);
  // Posts of nothing but links have no wording to go by.
  if (!wording.empty()) by_wording_.emplace(std::move(wording), sentence);
}

}  // namespace zubda
