#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "features/pairs.hpp"
#include "features/term_matrix.hpp"

namespace zubda {

/// Steps that a paper defines over all pairs of posts are exact up to this many.
inline constexpr std::size_t exact_posts = 5000;

/// A square matrix with a row for each node: the nodes that it links to, and the links' weights.
using Graph = TermMatrix;

inline constexpr std::size_t most_bounded_links = 12;

/// Drops all but the few strongest links.
void keep_strongest(std::vector<Graph::Cell>& links);

/// Links each row to the earlier ones that share a column with it, by weight_of(later, earlier, dot
/// product). A weight of 0 makes no link, so a function that gives true or false makes an
/// unweighted graph. Past `exact_rows` rows, each keeps only its strongest links to those nearby.
Graph similarity_graph(const TermMatrix& matrix, auto weight_of,
                       std::size_t exact_rows = exact_sentences) {
  Graph graph(matrix.rows());
  if (matrix.rows() > exact_rows) graph.reserve(matrix.rows() * most_bounded_links);
  std::vector<Graph::Cell> links;
  const auto finish_rows_before = [&](std::size_t row) {
    for (; graph.rows() < row; links.clear()) {
      if (matrix.rows() > exact_rows) keep_strongest(links);
      graph.add_row(links);
    }
  };
  for_each_pair(
      matrix,
      [&](std::uint32_t later, std::uint32_t earlier, float dot) {
        finish_rows_before(later);
        const auto weight = static_cast<float>(weight_of(later, earlier, dot));
        if (weight > 0) links.push_back({earlier, weight});
      },
      exact_rows);
  finish_rows_before(matrix.rows());
  return graph;
}

/// The links of a similarity graph point backward, from later sentences to earlier ones.
enum class Links : std::uint8_t { directed, undirected };

inline constexpr double usual_damping = 0.85;

/// Weighted PageRank, scaled to a mean of 1. A node with no way out spreads its rank evenly, so the
/// result is proportional to the solution of w(i) = (1 - d) + d * sum(w(j) * e(j,i) / out(j)).
std::vector<double> pagerank(const Graph& graph, Links links, double damping = usual_damping);

/// TextRank's graph (Mihalcea and Tarau 2004): two sentences are linked by the number of terms that
/// they share, over the sum of the logarithms of their lengths.
Graph overlap_graph(TermMatrix counts, std::size_t exact_rows = exact_sentences);

}  // namespace zubda
