#include "select/repeats.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>
#include <set>
#include <utility>

namespace zubda {
namespace {

constexpr std::size_t most_unindexed = 16;
/// Bounds the search in a text with a tiny vocabulary, where no term is rare.
constexpr std::size_t most_compared_per_term = 32;
/// The share of its terms that a sentence has in common with any rewording.
constexpr double least_shared = rewording_dice / (2 - rewording_dice);
constexpr double slack = 1e-9;

std::ptrdiff_t count_negations(std::span<const Token> tokens) {
  return std::ranges::count_if(tokens, [](Token token) { return token.is_negation; });
}

std::set<TermId> numbers_in(std::span<const Token> tokens) {
  std::set<TermId> numbers;
  for (const Token token : tokens) {
    if (token.is_number) numbers.insert(token.term);
  }
  return numbers;
}

/// Whether `whole` has all the content words of `part`, in their order.
bool holds_content(std::span<const Token> whole, std::span<const Token> part) {
  auto at = whole.begin();
  for (const Token wanted : part) {
    if (wanted.is_stop) continue;
    at = std::find_if(at, whole.end(), [&](Token token) { return token.term == wanted.term; });
    if (at == whole.end()) return false;
    ++at;
  }
  return true;
}

}  // namespace

bool differ_in_fact(const Analysis& analysis, std::size_t first, std::size_t second) {
  const std::span<const Token> one = analysis.tokens_of(first);
  const std::span<const Token> other = analysis.tokens_of(second);
  if (count_negations(one) != count_negations(other)) return true;
  if (analysis.unit == Unit::whole_document) return false;
  if (analysis.sentences[first].document == analysis.sentences[second].document) {
    return !holds_content(one, other) && !holds_content(other, one);
  }
  const std::set<TermId> ours = numbers_in(one);
  const std::set<TermId> theirs = numbers_in(other);
  return !std::ranges::includes(ours, theirs) && !std::ranges::includes(theirs, ours);
}

RepeatIndex::RepeatIndex(const Analysis& analysis)
    : analysis_(analysis),
      copies_(analysis),
      whole_posts_(find_whole_posts(analysis)),
      marks_(analysis.terms.size()) {}

void RepeatIndex::focus(std::size_t sentence) {
  focus_mark_ = ++mark_;
  terms_.clear();
  signature_ = 0;
  focus_ = sentence;
  for (const Token token : analysis_.tokens_of(sentence)) {
    if (std::exchange(marks_[token.term], mark_) != mark_) terms_.push_back(token.term);
    signature_ |= std::uint64_t{1} << token.term % 64;
  }
}

std::span<const TermId> RepeatIndex::rarest_terms() {
  const auto shared = static_cast<std::size_t>(std::ceil(least_shared * terms_.size() - slack));
  const std::size_t count = std::min(terms_.size(), terms_.size() - shared + 1);
  std::ranges::nth_element(terms_, terms_.begin() + static_cast<std::ptrdiff_t>(count), {},
                           [&](TermId term) { return std::pair(term_counts_[term], term); });
  return std::span(terms_).first(count);
}

bool RepeatIndex::is_near(const Entry& entry) {
  const double needed = rewording_dice / 2 * (terms_.size() + entry.distinct_terms) - slack;
  // Each bit that only one signature has is a term that only one sentence has.
  const int least_unshared = std::popcount(signature_ ^ entry.signature);
  const double ours = terms_.size();
  const double theirs = entry.distinct_terms;
  const double most_shared = std::min({ours, theirs, (ours + theirs - least_unshared) / 2});
  if (most_shared < needed || terms_.empty()) return false;
  // Terms of the sentence in focus have marks from `focus_mark_` on; a new mark counts each once.
  ++mark_;
  std::size_t shared = 0;
  for (const Token token : analysis_.tokens_of(entry.sentence)) {
    std::uint64_t& mark = marks_[token.term];
    const bool counts = mark >= focus_mark_ && mark != mark_;
    shared += counts ? 1 : 0;
    mark = counts ? mark_ : mark;
  }
  return static_cast<double>(shared) >= needed &&
         !differ_in_fact(analysis_, focus_, entry.sentence);
}

std::optional<std::size_t> RepeatIndex::find(std::size_t sentence) {
  const auto whole = whole_posts_.find(sentence);
  if (whole == whole_posts_.end()) return copies_.find(sentence);
  return copies_.find(whole->second).value_or(whole->second);
}

std::optional<std::size_t> RepeatIndex::find_reworded(std::size_t sentence) {
  if (added_.empty()) return std::nullopt;
  focus(sentence);
  if (added_.size() <= most_unindexed) {
    for (const Entry& entry : added_) {
      if (is_near(entry)) return entry.sentence;
    }
    return std::nullopt;
  }
  for (const TermId term : rarest_terms()) {
    for (const Entry& entry :
         by_term_[term] | std::views::reverse | std::views::take(most_compared_per_term)) {
      if (is_near(entry)) return entry.sentence;
    }
  }
  return std::nullopt;
}

void RepeatIndex::add(std::size_t sentence) {
  copies_.add(sentence);
  focus(sentence);
  added_.push_back({static_cast<std::uint32_t>(sentence), static_cast<std::uint32_t>(terms_.size()),
                    signature_});
  if (added_.size() <= most_unindexed) return;
  if (added_.size() == most_unindexed + 1) {
    by_term_.resize(marks_.size());
    term_counts_.resize(marks_.size());
    for (const Token token : analysis_.tokens) ++term_counts_[token.term];
    for (const Entry& entry : added_) {
      focus(entry.sentence);
      index(entry);
    }
  } else {
    index(added_.back());
  }
}

void RepeatIndex::index(const Entry& entry) {
  for (const TermId term : rarest_terms()) by_term_[term].push_back(entry);
}

}  // namespace zubda
