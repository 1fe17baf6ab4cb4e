#include "features/word_graph.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace zubda {
namespace {

std::uint64_t key_of(TermId from, TermId to) { return std::uint64_t{from} << 32 | to; }

/// Adds a row of ones, and empties `cells` for the next.
void add_distinct(TermMatrix& matrix, std::vector<TermMatrix::Cell>& cells) {
  std::ranges::sort(cells, {}, &TermMatrix::Cell::index);
  cells.erase(std::ranges::unique(cells, {}, &TermMatrix::Cell::index).begin(), cells.end());
  matrix.add_row(cells);
  cells.clear();
}

}  // namespace

void WordGraph::for_each_arc(std::span<const Token> tokens, auto visit) const {
  std::optional<TermId> previous;
  for (const Token token : tokens) {
    if (token.is_stop && words_ == TermMatrix::Words::content) continue;
    if (previous) visit(*previous, TermId{token.term});
    previous = TermId{token.term};
  }
}

WordGraph::WordGraph(const Analysis& analysis, TermMatrix::Words words)
    : words_(words), is_node_(analysis.terms.size()), sentence_arcs_(analysis.tokens.size()) {
  for (const Token token : analysis.tokens) {
    if (!token.is_stop || words == TermMatrix::Words::all) is_node_[token.term] = true;
  }
  ids_.reserve(analysis.tokens.size() / 2);
  TermMatrix sources(analysis.terms.size());
  std::vector<TermMatrix::Cell> cells;
  for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
    for_each_arc(analysis.tokens_of(s), [&](TermId from, TermId to) {
      const auto [arc, is_new] = ids_.try_emplace(key_of(from, to), targets_.size());
      cells.push_back({arc->second, 1});
      if (!is_new) return;
      const TermMatrix::Cell source{from, 1};
      sources.add_row({&source, 1});
      targets_.push_back(to);
    });
    add_distinct(sentence_arcs_, cells);
  }
  outgoing_ = sources.transposed();
}

TermMatrix WordGraph::arcs_of(std::span<const std::span<const Token>> texts) const {
  std::size_t columns = sentence_arcs_.columns();
  for (const std::span<const Token> text : texts) columns += text.size();
  TermMatrix matrix(columns);
  ArcIds unknown;
  std::vector<TermMatrix::Cell> cells;
  for (const std::span<const Token> text : texts) {
    for_each_arc(text, [&](TermId from, TermId to) {
      const std::uint64_t key = key_of(from, to);
      const auto known = ids_.find(key);
      const auto& arc = known != ids_.end()
                            ? *known
                            : *unknown.try_emplace(key, ids_.size() + unknown.size()).first;
      cells.push_back({arc.second, 1});
    });
    add_distinct(matrix, cells);
  }
  return matrix;
}

std::vector<double> WordGraph::degrees() const {
  std::vector<double> degrees(outgoing_.rows());
  for (TermId from = 0; from < outgoing_.rows(); ++from) {
    for (const TermMatrix::Cell arc : outgoing_.row(from)) {
      const TermId to = targets_[arc.index];
      if (to < from && ids_.contains(key_of(to, from))) continue;
      degrees[from] += 1;
      degrees[to] += to != from ? 1 : 0;
    }
  }
  return degrees;
}

std::vector<double> WordGraph::pageranks() const {
  std::vector<TermId> terms;
  std::vector<std::uint32_t> node_of(is_node_.size());
  for (TermId term = 0; term < is_node_.size(); ++term) {
    node_of[term] = terms.size();
    if (is_node_[term]) terms.push_back(term);
  }
  Graph graph(terms.size());
  std::vector<Graph::Cell> links;
  for (const TermId term : terms) {
    links.clear();
    for (const TermMatrix::Cell arc : outgoing_.row(term)) {
      links.push_back({node_of[targets_[arc.index]], 1});
    }
    graph.add_row(links);
  }
  const std::vector<double> of_nodes = pagerank(graph, Links::directed);
  std::vector<double> ranks(is_node_.size());
  for (std::size_t node = 0; node < terms.size(); ++node) ranks[terms[node]] = of_nodes[node];
  return ranks;
}

std::vector<double> WordGraph::bushy_arcs() const {
  std::vector<double> on_path(sentence_arcs_.columns());
  if (targets_.empty()) return on_path;
  // A visited node's degree becomes 0.
  std::vector<double> unvisited = degrees();
  const double top = std::ranges::max(unvisited);
  const auto degree_at_end = [&](TermMatrix::Cell arc) { return unvisited[targets_[arc.index]]; };
  for (TermId start = 0; start < unvisited.size(); ++start) {
    if (unvisited[start] != top) continue;
    for (TermId node = start;;) {
      unvisited[node] = 0;
      const auto arcs = outgoing_.row(node);
      const auto step = std::ranges::max_element(arcs, {}, degree_at_end);
      if (step == arcs.end() || degree_at_end(*step) == 0) break;
      on_path[step->index] = 1;
      node = targets_[step->index];
    }
  }
  return on_path;
}

}  // namespace zubda
