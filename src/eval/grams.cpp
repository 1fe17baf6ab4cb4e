#include "eval/grams.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace zubda {
namespace {

std::uint64_t key_of(GramId start, TermId last) { return std::uint64_t{start} << 32 | last; }

/// Calls visit(id) for each gram. first(word) is the id of a word alone, and extend(id, word) that
/// of a gram with one more word.
void for_each_gram(std::span<const TermId> text, GramShape shape, auto first, auto extend,
                   auto visit) {
  for (std::size_t i = 0; shape.skips && i + 1 < text.size(); ++i) {
    visit(first(text[i]));
    const std::size_t last = std::min(i + shape.n + 1, text.size() - 1);
    for (std::size_t j = i + 1; j <= last; ++j) visit(extend(first(text[i]), text[j]));
  }
  for (std::size_t i = 0; !shape.skips && i + shape.n <= text.size(); ++i) {
    GramId id = first(text[i]);
    for (std::size_t j = i + 1; j < i + shape.n; ++j) id = extend(id, text[j]);
    visit(id);
  }
}

/// Calls visit(id, k) for the k-th occurrence of each id, from 0. All ids are below `bound`.
void for_each_occurrence(std::span<const GramId> ids, std::size_t bound, auto visit) {
  thread_local std::vector<std::uint32_t> zeros;
  if (zeros.size() < bound) zeros.resize(bound);
  const std::span seen(zeros);
  for (const GramId id : ids) visit(id, seen[id]++);
  for (const GramId id : ids) seen[id] = 0;
}

}  // namespace

std::size_t GramShape::count(std::size_t words) const {
  const auto pairs_at = [words](std::size_t distance) { return words - std::min(words, distance); };
  if (!skips) return pairs_at(n - 1);
  std::size_t grams = pairs_at(1);
  for (std::size_t distance = 1; distance <= n + 1; ++distance) grams += pairs_at(distance);
  return grams;
}

GramTable::GramTable(std::span<const Words> references, GramShape shape) : shape_(shape) {
  for (const Words& reference : references) {
    for (const TermId term : reference.terms) vocabulary_ = std::max(vocabulary_, term + 1);
    size_ += shape.count(reference.terms.size());
  }
  longer_ = Numbering<std::uint64_t>(shape.skips ? size_ : size_ * (shape.n - 1));
  const auto extend = [&](GramId start, TermId last) {
    return vocabulary_ + longer_.add(key_of(start, last));
  };
  std::vector<GramId> ids;
  ids.reserve(size_);
  for (const Words& reference : references) {
    for_each_gram(reference.terms, shape, std::identity(), extend,
                  [&](GramId id) { ids.push_back(id); });
  }

  starts_.resize(vocabulary_ + longer_.size() + 2);
  for (const GramId id : ids) ++starts_[id + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  // The spare 0 at the end is the worth of an occurrence too many.
  worth_.resize(size_ + 1);
  std::span<const GramId> rest = ids;
  for (const Words& reference : references) {
    const std::size_t count = shape.count(reference.terms.size());
    for_each_occurrence(rest.first(count), starts_.size(),
                        [&](GramId id, std::uint32_t k) { ++worth_[starts_[id] + k]; });
    rest = rest.subspan(count);
  }
}

void GramTable::find_all(std::span<const TermId> text, std::vector<GramId>& found) const {
  const GramId unknown = vocabulary_;
  const auto first = [&](TermId term) { return std::min(term, unknown); };
  const auto extend = [&](GramId start, TermId last) {
    return unknown + longer_.find(key_of(start, last));
  };
  std::size_t size = found.size();
  found.resize(size + shape_.count(text.size()));
  for_each_gram(text, shape_, first, extend, [&](GramId id) {
    found[size] = id;
    size += id != unknown ? 1 : 0;
  });
  found.resize(size);
}

std::size_t GramTable::hits(std::span<const GramId> found) const {
  std::size_t hits = 0;
  for_each_occurrence(found, starts_.size(), [&](GramId id, std::uint32_t k) {
    const std::size_t at = starts_[id] + k;
    hits += worth_[at < starts_[id + 1] ? at : size_];
  });
  return hits;
}

}  // namespace zubda
