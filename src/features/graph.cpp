#include "features/graph.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace zubda {
namespace {

/// PageRank stops when a step moves the average node by less than this.
constexpr double tolerance = 1e-5;
constexpr int most_steps = 100;

std::vector<double> outgoing_weights(const Graph& graph, Links links) {
  std::vector<double> weights =
      links == Links::undirected ? graph.column_sums() : std::vector<double>(graph.rows());
  for (std::size_t node = 0; node < graph.rows(); ++node) {
    for (const Graph::Cell link : graph.row(node)) weights[node] += link.value;
  }
  return weights;
}

/// Adds to `ranks` what flows along the links, given each node's outflow per unit of weight.
void spread(const Graph& graph, Links links, std::span<const double> flows,
            std::span<double> ranks) {
  for (std::size_t node = 0; node < graph.rows(); ++node) {
    const double flow = flows[node];
    double back = 0;
    for (const Graph::Cell link : graph.row(node)) {
      ranks[link.index] += link.value * flow;
      if (links == Links::undirected) back += link.value * flows[link.index];
    }
    ranks[node] += back;
  }
}

}  // namespace

void keep_strongest(std::vector<Graph::Cell>& links) {
  if (links.size() <= most_bounded_links) return;
  std::ranges::partial_sort(links, links.begin() + most_bounded_links, std::greater(),
                            [](Graph::Cell link) { return std::tuple(link.value, link.index); });
  links.resize(most_bounded_links);
}

std::vector<double> pagerank(const Graph& graph, Links links, double damping) {
  const std::size_t nodes = graph.rows();
  if (nodes == 0) return {};
  std::vector<double> shares = outgoing_weights(graph, links);
  for (double& share : shares) share = share > 0 ? damping / share : 0;
  std::vector<double> ranks(nodes, 1);
  std::vector<double> next(nodes);
  std::vector<double> flows(nodes);
  for (int step = 0; step < most_steps; ++step) {
    double linked = 0;
    for (std::size_t node = 0; node < nodes; ++node) {
      flows[node] = ranks[node] * shares[node];
      linked += shares[node] > 0 ? ranks[node] : 0;
    }
    std::ranges::fill(next, 1 - damping * linked / static_cast<double>(nodes));
    spread(graph, links, flows, next);
    double moved = 0;
    for (std::size_t node = 0; node < nodes; ++node) moved += std::abs(next[node] - ranks[node]);
    ranks.swap(next);
    if (moved <= tolerance * static_cast<double>(nodes)) break;
  }
  return ranks;
}

Graph overlap_graph(TermMatrix counts, std::size_t exact_rows) {
  std::vector<float> log_lengths(counts.rows());
  for (std::size_t s = 0; s < counts.rows(); ++s) {
    log_lengths[s] = std::log(std::max(1.0F, static_cast<float>(counts.row(s).size())));
  }
  counts.reweigh([](TermMatrix::Cell) { return 1; });
  return similarity_graph(
      counts,
      [&](std::uint32_t later, std::uint32_t earlier, float shared) {
        const float lengths = log_lengths[later] + log_lengths[earlier];
        return lengths > 0 ? shared / lengths : shared;
      },
      exact_rows);
}

}  // namespace zubda
