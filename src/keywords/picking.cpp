#include "keywords/picking.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/char_class.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

/// A phrase of which every word is in earlier keywords keeps this share of its score.
constexpr double reused_factor = 0.3;
/// Spellings are counted in this many occurrences.
constexpr std::size_t most_spellings = 100;
/// Near-duplicates are sought among this many phrases for each keyword wanted.
constexpr std::size_t phrases_per_keyword = 10;
constexpr std::size_t fewest_phrases = 500;

using Terms = std::vector<std::u32string>;

Terms terms_of(const RunningText& text, const Phrase& phrase) {
  Terms terms;
  for (const Word& word : std::span(text.words).subspan(phrase.starts.front(), phrase.length)) {
    if (word.role != Word::Role::link) terms.push_back(to_utf32(text.terms[word.term]));
  }
  return terms;
}

/// Forms of one word that the stemmer keeps apart, such as Israel and Israeli.
bool are_akin(std::u32string_view one, std::u32string_view other) {
  if (one.size() > other.size()) std::swap(one, other);
  if (one == other) return true;
  if (other.size() > one.size() + 3) return false;
  if (is_ideographic(one.front())) return one.size() >= 2 && other.find(one) != other.npos;
  if (is_hebrew_letter(one.front()) || is_arabic_script(one.front())) {
    return one.size() >= 3 && other.size() <= one.size() + 2 && other.find(one) != other.npos;
  }
  return one.size() >= 4 &&
         other.starts_with(one.substr(0, std::max<std::size_t>(4, one.size() - 1)));
}

std::size_t count_shared(const Terms& terms, const Terms& others) {
  return std::ranges::count_if(terms, [&](const std::u32string& term) {
    return std::ranges::any_of(others, [&](const auto& other) { return are_akin(term, other); });
  });
}

/// The share of its score that a phrase keeps beside a keyword: 0 if one is mostly in the other.
double novelty(const Terms& phrase, const Terms& keyword) {
  const std::size_t shared = count_shared(phrase, keyword);
  const std::size_t shorter = std::min(phrase.size(), keyword.size());
  if (shared >= shorter || shared >= 2) return 0;
  return 1 - (1 - reused_factor) * static_cast<double>(shared) / static_cast<double>(phrase.size());
}

/// The word at which a phrase's best spelling first occurs. Spellings with a clitic in front vote
/// for the bare one too, and a capital that opens a sentence has little say.
std::uint32_t best_occurrence(const RunningText& text, const Phrase& phrase) {
  const auto starts =
      std::span(phrase.starts).first(std::min(phrase.starts.size(), most_spellings));
  const auto spelling = [&](std::size_t at) { return text.spelling(at, at + phrase.length - 1); };
  std::map<std::string_view, double> votes;
  for (const std::uint32_t at : starts) {
    votes[spelling(at)] +=
        text.words[at].case_tells_nothing && text.words[at].is_capitalized ? 0.1 : 1;
  }
  return std::ranges::max(starts, {}, [&](std::uint32_t at) {
    double total = 0;
    for (const auto& [other, count] : votes) total += other.ends_with(spelling(at)) ? count : 0;
    return total;
  });
}

Keyword keyword_of(const RunningText& text, const Phrase& phrase, double score) {
  const std::uint32_t first = best_occurrence(text, phrase);
  const std::size_t last = first + phrase.length - 1;
  return {.text = unwrap(text.spelling(first, last)),
          .score = score,
          .count = phrase.starts.size(),
          .document = text.analysis.sentences[text.words[first].sentence].document,
          .start = text.words[first].start,
          .end = text.words[last].end};
}

}  // namespace

std::vector<Keyword> pick_keywords(const RunningText& text, std::vector<Phrase> phrases,
                                   std::size_t count) {
  const std::size_t kept =
      std::min(phrases.size(), std::max(fewest_phrases, count * phrases_per_keyword));
  std::ranges::partial_sort(
      phrases, phrases.begin() + static_cast<std::ptrdiff_t>(kept), {}, [](const Phrase& phrase) {
        return std::tuple(-phrase.score, phrase.starts.front(), phrase.length);
      });
  phrases.resize(kept);
  std::vector<Terms> terms;
  terms.reserve(kept);
  for (const Phrase& phrase : phrases) terms.push_back(terms_of(text, phrase));

  std::vector<Keyword> found;
  const double top_score = phrases.empty() ? 0 : phrases.front().score;
  while (found.size() < count) {
    const auto best = std::ranges::max_element(phrases, {}, &Phrase::score);
    if (best == phrases.end() || best->score == 0) break;
    found.push_back(keyword_of(text, *best, best->score / top_score));
    const Terms& taken = terms[best - phrases.begin()];
    for (std::size_t i = 0; i < kept; ++i) {
      if (phrases[i].score > 0) phrases[i].score *= novelty(terms[i], taken);
    }
  }
  return found;
}

}  // namespace zubda
