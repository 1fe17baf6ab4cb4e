// Blondel, Guillaume, Lambiotte and Lefebvre (2008), "Fast unfolding of communities in large
// networks".

#include "group/modularity.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <utility>

namespace zubda {
namespace {

constexpr int most_sweeps = 8;

/// Moves one node after another to the community where it gains most, until none gains.
Clustering move_nodes(const PairWeights& weights, double resolution,
                      std::vector<std::uint32_t> community_of) {
  const std::vector<double> degrees = weights.degrees();
  const double total = std::accumulate(degrees.begin(), degrees.end(), 0.0);
  std::vector<double> volumes(degrees.size());
  for (std::size_t node = 0; node < degrees.size(); ++node) {
    volumes[community_of[node]] += degrees[node];
  }
  std::vector<float> ties(degrees.size());
  bool has_moved = total > 0;
  for (int sweep = 0; sweep < most_sweeps && std::exchange(has_moved, false); ++sweep) {
    for (std::size_t node = 0; node < degrees.size(); ++node) {
      const std::span<const float> row = weights.row(node);
      std::ranges::fill(ties, 0);
      for (std::size_t other = 0; other < row.size(); ++other) {
        if (other != node) ties[community_of[other]] += row[other];
      }
      std::uint32_t best = community_of[node];
      volumes[best] -= degrees[node];
      const double by_chance = resolution * degrees[node] / total;
      const auto gain = [&](std::uint32_t c) { return ties[c] - by_chance * volumes[c]; };
      for (std::uint32_t c = 0; c < ties.size(); ++c) {
        if (ties[c] > 0 && gain(c) > gain(best)) best = c;
      }
      volumes[best] += degrees[node];
      has_moved |= std::exchange(community_of[node], best) != best;
    }
  }
  return Clustering::of_keys(community_of);
}

/// The graph with a node for each community.
PairWeights contracted(const PairWeights& weights, const Clustering& communities) {
  PairWeights sums(communities.sizes.size());
  for (std::size_t node = 0; node < weights.nodes(); ++node) {
    const std::span<const float> row = weights.row(node);
    const std::span<float> sum = sums.row(communities.cluster_of[node]);
    for (std::size_t other = 0; other < row.size(); ++other) {
      sum[communities.cluster_of[other]] += row[other];
    }
  }
  return sums;
}

/// Modularity cuts up a community that holds much of the graph, even one that has no parts. This
/// joins those whose nodes are not much less tied across them than within.
Clustering join_alike(const PairWeights& weights, Clustering communities) {
  constexpr double least_share = 0.5;
  for (;;) {
    const PairWeights sums = contracted(weights, communities);
    const auto density = [&](std::size_t a, std::size_t b) {
      const double pairs = communities.sizes[a] * (communities.sizes[b] - (a == b ? 1.0 : 0));
      return sums.row(a)[b] / std::max(1.0, pairs);
    };
    std::vector<std::uint32_t> keys = Clustering::of_singles(sums.nodes()).cluster_of;
    std::tuple<double, std::uint32_t, std::uint32_t> best{0, 0, 0};
    for (std::uint32_t a = 0; a < sums.nodes(); ++a) {
      for (std::uint32_t b = 0; b < a; ++b) {
        const double within = std::sqrt(density(a, a) * density(b, b));
        if (within > 0) best = std::max(best, {density(a, b) / within, a, b});
      }
    }
    const auto [share, first, second] = best;
    if (share < least_share) return communities;
    keys[first] = second;
    communities = communities.merged(keys);
  }
}

}  // namespace

std::vector<double> PairWeights::degrees() const {
  std::vector<double> sums;
  sums.reserve(nodes_);
  for (std::size_t node = 0; node < nodes_; ++node) {
    sums.push_back(std::accumulate(row(node).begin(), row(node).end(), 0.0));
  }
  return sums;
}

Clustering find_communities(const PairWeights& weights, double resolution) {
  const auto from_singles = [&](const PairWeights& graph) {
    return move_nodes(graph, resolution, Clustering::of_singles(graph.nodes()).cluster_of);
  };
  Clustering communities = from_singles(weights);
  for (std::size_t before = weights.nodes(); communities.sizes.size() < before;) {
    before = communities.sizes.size();
    communities = communities.merged(from_singles(contracted(weights, communities)).cluster_of);
  }
  // Nodes that were carried along by their community get their own say once more.
  return move_nodes(weights, std::min(1.0, resolution),
                    join_alike(weights, communities).cluster_of);
}

}  // namespace zubda
