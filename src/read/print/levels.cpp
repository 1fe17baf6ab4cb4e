#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cmath>

#include "read/print/blocks.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

/// What decides how deep a heading is.
struct Rank {
  Type type;
  bool in_capitals = false;
  bool centered = false;
  /// Empty if it has no number.
  std::string series{};
  int depth = 0;
  int value = 0;
  /// The next number of its series is still to come.
  bool has_successor = false;
  bool on_first_page = false;
  /// Its bookmark's level, or 0.
  int bookmarked = 0;
};

Rank rank_of(std::span<const PageBlock> blocks, std::size_t at) {
  constexpr std::size_t reach = 12;
  const PageLine& line = blocks[at].first();
  const std::string text = blocks[at].text();
  // It is centred if it is well inside the text near it.
  float inset = 0;
  const std::size_t start = at - std::min(at, reach);
  for (const PageBlock& near : blocks.subspan(start, std::min(2 * reach, blocks.size() - start))) {
    const PageLine& other = near.first();
    const bool is_around =
        near.is_row() || std::abs(other.center() - line.center()) < 3 * line.size();
    if (is_around && !line.right_to_left) inset = std::max(inset, line.left - other.left);
  }
  Rank rank{line.type, is_in_capitals(line.text), inset > 4 * line.size()};
  if (auto number = find_numbering(text)) {
    rank.series = std::move(number->series);
    rank.depth = number->depth;
    rank.value = number->value;
  }
  return rank;
}

/// Positive if the first stands out more, and 0 if they are set alike.
int compare_types(const Rank& one, const Rank& other) {
  constexpr float least_step = 1.04F;
  if (one.type.size > least_step * other.type.size) return 1;
  if (other.type.size > least_step * one.type.size) return -1;
  const auto weight = [](const Rank& rank) {
    // Italic alone marks a heading, but bold italic is below bold.
    return 4 * int{rank.type.bold} + 2 * int{rank.in_capitals} +
           int{rank.type.italic != rank.type.bold};
  };
  return weight(one) - weight(other);
}

/// Whether a heading is part of the section that `outer` opened.
bool is_within(const Rank& outer, const Rank& heading) {
  if (outer.depth > 0 && heading.depth > 0 && outer.depth != heading.depth)
    return outer.depth < heading.depth;
  if (outer.has_successor && outer.depth == 1 && !is_larger(heading.type.size, outer.type.size))
    return true;
  // The numbered sections are not part of the front matter.
  if (outer.on_first_page && outer.series.empty() && heading.series == "0") return false;
  if (const int order = compare_types(outer, heading); order != 0) return order > 0;
  // Set alike, "Item 1" is within "Part I", but "References" is beside "5 Results".
  if (!outer.series.empty() && !heading.series.empty()) return true;
  return outer.centered != heading.centered && !outer.series.empty();
}

/// Closes the sections that the heading is not part of.
void close_sections(std::vector<Rank>& open, const Rank& heading) {
  if (heading.bookmarked > 0) {
    std::erase_if(open, [&](const Rank& outer) {
      if (outer.bookmarked > 0) return outer.bookmarked >= heading.bookmarked;
      return outer.depth == 0 || outer.depth >= heading.depth;
    });
    return;
  }
  const auto sibling = std::ranges::find_if(open, [&](const Rank& outer) {
    return !heading.series.empty() && outer.series == heading.series &&
           is_same_size(outer.type.size, heading.type.size) &&
           outer.type.bold == heading.type.bold && outer.type.italic == heading.type.italic;
  });
  if (sibling != open.end()) {
    open.erase(sibling, open.end());
    return;
  }
  while (!open.empty() && !is_within(open.back(), heading)) open.pop_back();
}

}  // namespace

void set_heading_levels(std::span<PageBlock> blocks, std::span<const int> bookmarked) {
  constexpr std::size_t deepest_level = 6;
  std::vector<std::pair<PageBlock*, Rank>> headings;
  absl::flat_hash_map<std::string, std::size_t> last_of_series;
  for (std::size_t at = 0; at < blocks.size(); ++at) {
    if (blocks[at].kind != Block::Kind::heading) continue;
    Rank rank = rank_of(blocks, at);
    rank.bookmarked = bookmarked[at];
    rank.on_first_page = blocks[at].first().page == blocks[0].first().page;
    if (!rank.series.empty()) {
      const auto [last, is_first] = last_of_series.try_emplace(rank.series);
      if (!is_first) {
        Rank& before = headings[last->second].second;
        // "Item 7A" follows "Item 7".
        before.has_successor = rank.value == before.value + 1 ||
                               (rank.value == before.value && rank.series.size() > 1);
      }
      last->second = headings.size();
    }
    headings.emplace_back(&blocks[at], std::move(rank));
  }
  std::vector<Rank> open;
  for (auto& [block, rank] : headings) {
    close_sections(open, rank);
    if (open.size() == deepest_level) open.pop_back();
    open.push_back(std::move(rank));
    block->level = open.size();
  }
}

}  // namespace zubda
