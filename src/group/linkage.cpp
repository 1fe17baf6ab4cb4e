#include "group/linkage.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <queue>
#include <utility>

namespace zubda {
namespace {

using Cell = TermMatrix::Cell;

constexpr std::size_t most_centroid_terms = 384;
/// Neighbours are sought through this many of a centroid's heaviest terms,
constexpr std::size_t key_terms = 24;
/// among this many centroids on either side of it that have the same key term,
constexpr std::size_t key_term_reach = 16;
/// and this many are kept.
constexpr std::size_t neighbours = 6;
/// A link that has weakened less than this is taken without waiting for its turn again, which
/// bounds how often it is worked out.
constexpr float nearly_as_strong = 0.96F;

/// Weights are positive, so their bits are in the same order as they are.
constexpr auto is_heavier = [](Cell one, Cell other) {
  const auto key = [](Cell cell) {
    return std::uint64_t{std::bit_cast<std::uint32_t>(cell.value)} << 32 | cell.index;
  };
  return key(one) > key(other);
};

void keep_heaviest(std::vector<Cell>& cells, std::size_t count) {
  if (cells.size() <= count) return;
  // Each of `count` strides has a cell as heavy as `bar`. Dropping the lighter ones takes no
  // branches, and leaves few to be ordered.
  float bar = std::numeric_limits<float>::max();
  for (std::size_t first = 0; first < count; ++first) {
    float heaviest = 0;
    for (std::size_t at = first; at < cells.size(); at += count)
      heaviest = std::max(heaviest, cells[at].value);
    bar = std::min(bar, heaviest);
  }
  std::size_t kept = 0;
  for (const Cell cell : cells) {
    cells[kept] = cell;
    kept += cell.value >= bar ? 1 : 0;
  }
  cells.resize(kept);
  std::ranges::nth_element(cells, cells.begin() + static_cast<std::ptrdiff_t>(count), is_heavier);
  cells.resize(count);
}

/// The centroids' key terms, in rows that are sorted by their heaviest term, so that rows which
/// are near each other tend to be alike.
struct KeyTerms {
  KeyTerms(std::span<const Centroid> centroids, std::size_t terms) : rows(terms) {
    std::vector<std::pair<TermId, std::uint32_t>> by_heaviest;
    for (std::uint32_t c = 0; c < centroids.size(); ++c) {
      const std::vector<Cell>& cells = centroids[c].cells;
      if (!cells.empty()) by_heaviest.emplace_back(std::ranges::min(cells, is_heavier).index, c);
    }
    std::ranges::sort(by_heaviest);
    std::vector<Cell> keys;
    for (const auto& [term, centroid] : by_heaviest) {
      keys = centroids[centroid].cells;
      keep_heaviest(keys, key_terms);
      rows.add_row(keys);
      centroid_of.push_back(centroid);
    }
  }

  TermMatrix rows;
  std::vector<std::uint32_t> centroid_of;
};

/// Pairs of centroids that share much of their key terms, with no likeness yet.
std::vector<Link> pairs_by_key_terms(const KeyTerms& keys) {
  const TermMatrix holders = keys.rows.transposed();
  // By term: how many of its holders have been passed.
  std::vector<std::uint32_t> passed(holders.rows());
  std::vector<float> shared(keys.rows.rows());
  std::vector<Cell> met;
  std::vector<Link> links;
  for (std::uint32_t row = 0; row < shared.size(); ++row) {
    met.resize(key_terms * 2 * key_term_reach + 1);
    std::size_t count = 0;
    for (const Cell key : keys.rows.row(row)) {
      const std::span<const Cell> all = holders.row(key.index);
      const std::size_t own = passed[key.index]++;
      const std::size_t end = std::min(all.size(), own + key_term_reach + 1);
      for (std::size_t at = own - std::min(own, key_term_reach); at < end; ++at) {
        if (at == own) continue;
        met[count] = all[at];
        count += shared[all[at].index] == 0 ? 1 : 0;
        shared[all[at].index] += key.value * all[at].value;
      }
    }
    met.resize(count);
    for (Cell& other : met) other.value = std::exchange(shared[other.index], 0);
    keep_heaviest(met, neighbours);
    for (const Cell other : met) {
      const auto [first, second] = std::minmax(row, other.index);
      links.push_back({0, first, second});
    }
  }
  std::ranges::sort(links);
  links.erase(std::ranges::unique(links).begin(), links.end());
  for (Link& link : links) link = {0, keys.centroid_of[link.first], keys.centroid_of[link.second]};
  return links;
}

}  // namespace

float Linker::likeness(const Centroid& first, const Centroid& second) {
  scatter(first);
  const float found = likeness_to_scattered(first, second);
  clear(first);
  return found;
}

void Linker::weigh(std::span<const Centroid> centroids, std::span<Link> links) {
  // In a large collection, the next centroid is far away in memory.
  constexpr std::size_t cells_a_line = 8;
  for (std::size_t l = 0; l < links.size();) {
    const std::uint32_t first = links[l].first;
    scatter(centroids[first]);
    for (; l < links.size() && links[l].first == first; ++l) {
      __builtin_prefetch(&centroids[links[std::min(l + 4, links.size() - 1)].second]);
      const std::vector<Cell>& next =
          centroids[links[std::min(l + 2, links.size() - 1)].second].cells;
      for (std::size_t at = 0; at < next.size(); at += cells_a_line) __builtin_prefetch(&next[at]);
      links[l].likeness = likeness_to_scattered(centroids[first], centroids[links[l].second]);
    }
    clear(centroids[first]);
  }
}

void Linker::scatter(const Centroid& centroid) {
  for (const Cell cell : centroid.cells) {
    weights_[cell.index] = cell.value * (1 - 2 * is_name_[cell.index]);
  }
}

void Linker::clear(const Centroid& centroid) {
  for (const Cell cell : centroid.cells) weights_[cell.index] = 0;
}

float Linker::likeness_to_scattered(const Centroid& scattered, const Centroid& other) const {
  float all = 0;
  float words_less_names = 0;
  for (const Cell cell : other.cells) {
    const float product = cell.value * weights_[cell.index];
    all += std::abs(product);
    words_less_names += product;
  }
  const float names = (all - words_less_names) / 2;
  const float expected_of_names = all * scattered.names * other.names;
  return all - std::max(0.0F, expected_of_names - names);
}

void Linker::absorb(Centroid& whole, const Centroid& part) {
  const float share = part.size / (whole.size + part.size);
  for (const Cell cell : part.cells) weights_[cell.index] = share * cell.value;
  for (Cell& cell : whole.cells) {
    cell.value = (1 - share) * cell.value + std::exchange(weights_[cell.index], 0);
  }
  for (const Cell cell : part.cells) {
    const float weight = std::exchange(weights_[cell.index], 0);
    if (weight > 0) whole.cells.push_back({cell.index, weight});
  }
  keep_heaviest(whole.cells, most_centroid_terms);
  whole.names = std::lerp(whole.names, part.names, share);
  whole.size += part.size;
}

std::vector<Link> Linker::near_pairs(std::span<const Centroid> centroids) {
  std::vector<Link> links = pairs_by_key_terms(KeyTerms(centroids, weights_.size()));
  weigh(centroids, links);
  return links;
}

std::vector<std::uint32_t> Linker::merge(std::vector<Centroid> centroids, std::vector<Link> links,
                                         float least) {
  std::vector<std::uint32_t> parents(centroids.size());
  std::iota(parents.begin(), parents.end(), 0);
  const auto root_of = [&](std::uint32_t c) {
    while (parents[c] != c) c = parents[c] = parents[parents[c]];
    return c;
  };
  std::erase_if(links, [&](const Link& link) { return link.likeness < least; });
  std::priority_queue<Link> strongest({}, std::move(links));
  while (!strongest.empty()) {
    const Link link = strongest.top();
    strongest.pop();
    const std::uint32_t first = root_of(link.first);
    const std::uint32_t second = root_of(link.second);
    if (first == second) continue;
    // Either end may have grown since the link was made.
    const float now = likeness(centroids[first], centroids[second]);
    if (now < least) continue;
    if (now < nearly_as_strong * link.likeness) {
      strongest.push({now, first, second});
    } else {
      absorb(centroids[first], std::exchange(centroids[second], {}));
      parents[second] = first;
    }
  }
  for (std::uint32_t c = 0; c < parents.size(); ++c) parents[c] = root_of(c);
  return parents;
}

}  // namespace zubda
