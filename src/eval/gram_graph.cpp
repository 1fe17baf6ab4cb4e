#include "eval/gram_graph.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/char_class.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

constexpr std::size_t rank = 3;
constexpr std::size_t window = 3;

/// Arcs run both ways with one weight, so one Edge stands for both.
struct Edge {
  std::size_t arcs() const { return ends.first == ends.second ? 1 : 2; }

  std::pair<std::uint64_t, std::uint64_t> ends;
  double weight = 0;
};

/// In order of their ends.
using Graph = std::vector<Edge>;

/// In NFC and with plain spaces, so that texts that look the same are the same.
std::u32string characters_of(std::string_view line) {
  UErrorCode status = U_ZERO_ERROR;
  std::string composed;
  icu::StringByteSink<std::string> sink(&composed);
  icu::Normalizer2::getNFCInstance(status)->normalizeUTF8(
      0, {line.data(), static_cast<int32_t>(line.size())}, sink, nullptr, status);
  std::u32string characters = to_utf32(composed);
  std::ranges::replace_if(characters, is_space, U' ');
  return characters;
}

std::vector<std::uint64_t> character_grams(std::string_view text) {
  constexpr int bits_per_char = 21;
  constexpr std::uint64_t mask = (std::uint64_t{1} << rank * bits_per_char) - 1;
  std::vector<std::uint64_t> grams;
  std::uint64_t gram = 0;
  std::size_t count = 0;
  for (const std::string_view padded : split(text, "\r\n")) {
    const std::string_view line = trim(padded);
    if (line.empty()) continue;
    for (const char32_t code : characters_of(line) + U'\n') {
      gram = (gram << bits_per_char | code) & mask;
      if (++count >= rank) grams.push_back(gram);
    }
  }
  return grams;
}

/// Sorted edges, with those of the same ends made one by combine(earlier weight, later weight).
Graph without_duplicates(Graph edges, auto combine) {
  std::size_t kept = 0;
  for (const Edge& edge : edges) {
    if (kept > 0 && edges[kept - 1].ends == edge.ends) {
      edges[kept - 1].weight = combine(edges[kept - 1].weight, edge.weight);
    } else {
      edges[kept++] = edge;
    }
  }
  edges.resize(kept);
  return edges;
}

Graph graph_of(std::string_view text) {
  const std::vector<std::uint64_t> grams = character_grams(text);
  Graph edges;
  edges.reserve(window * grams.size());
  for (std::size_t i = 0; i < grams.size(); ++i) {
    for (std::size_t j = i - std::min(i, window); j < i; ++j) {
      edges.push_back({std::minmax(grams[i], grams[j]), grams[i] == grams[j] ? 2.0 : 1.0});
    }
  }
  std::ranges::sort(edges, {}, &Edge::ends);
  return without_duplicates(std::move(edges), std::plus());
}

/// Merges in the k-th graph: a shared arc moves a k-th of the way to its weight there.
Graph merge(Graph merged, const Graph& graph, double k) {
  const auto added = merged.insert(merged.end(), graph.begin(), graph.end());
  std::ranges::inplace_merge(merged, added, {}, &Edge::ends);
  return without_duplicates(std::move(merged),
                            [k](double old, double weight) { return old + (weight - old) / k; });
}

double arc_count(const Graph& graph) {
  std::size_t arcs = 0;
  for (const Edge& edge : graph) arcs += edge.arcs();
  return arcs;
}

double value_similarity(const Graph& one, const Graph& other) {
  double sum = 0;
  auto match = other.begin();
  for (const Edge& edge : one) {
    while (match != other.end() && match->ends < edge.ends) ++match;
    if (match == other.end() || match->ends != edge.ends) continue;
    const auto [lighter, heavier] = std::minmax(edge.weight, match->weight);
    sum += edge.arcs() * lighter / heavier;
  }
  return sum == 0 ? 0 : sum / std::max(arc_count(one), arc_count(other));
}

}  // namespace

GraphScores compare_graphs(std::string_view candidate,
                           std::span<const std::string_view> references) {
  const Graph own = graph_of(candidate);
  Graph merged;
  double sum = 0;
  double count = 0;
  for (const std::string_view reference : references) {
    const Graph graph = graph_of(reference);
    sum += value_similarity(own, graph);
    merged = merge(std::move(merged), graph, ++count);
  }
  return {.autosummeng = sum / count, .memog = value_similarity(own, merged)};
}

}  // namespace zubda
