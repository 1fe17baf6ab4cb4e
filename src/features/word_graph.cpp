#include "features/word_graph.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

namespace zubda {
namespace {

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
    : words_(words), is_node_(analysis.terms.size()) {
  for (const Token token : analysis.tokens) {
    if (!token.is_stop || words == TermMatrix::Words::all) is_node_[token.term] = true;
  }
  find_arcs(analysis);
  sentence_arcs_ = TermMatrix(targets_.size());
  sentence_arcs_.reserve(analysis.tokens.size());
  std::vector<TermMatrix::Cell> cells;
  for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
    for_each_arc(analysis.tokens_of(s), [&](TermId from, TermId to) {
      if (const auto arc = arc_between(from, to)) cells.push_back({*arc, 1});
    });
    add_distinct(sentence_arcs_, cells);
  }
}

/// A counting sort by source, which takes a tenth of the memory that a hash map would.
void WordGraph::find_arcs(const Analysis& analysis) {
  const auto for_each_occurrence = [&](auto visit) {
    for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
      for_each_arc(analysis.tokens_of(s), visit);
    }
  };
  std::vector<std::uint32_t> starts(analysis.terms.size() + 1);
  for_each_occurrence([&](TermId from, TermId) { ++starts[from]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<TermId> all(starts.back());
  for_each_occurrence([&](TermId from, TermId to) { all[--starts[from]] = to; });
  for (TermId from = 0; from < analysis.terms.size(); ++from) {
    const std::span<TermId> own(all.data() + starts[from], all.data() + starts[from + 1]);
    std::ranges::sort(own);
    first_arcs_.push_back(targets_.size());
    std::ranges::unique_copy(own, std::back_inserter(targets_));
  }
  first_arcs_.push_back(targets_.size());
}

std::optional<std::uint32_t> WordGraph::arc_between(TermId from, TermId to) const {
  const std::span<const TermId> next = successors(from);
  const auto found = std::ranges::lower_bound(next, to);
  if (found == next.end() || *found != to) return std::nullopt;
  return first_arcs_[from] + (found - next.begin());
}

TermMatrix WordGraph::arcs_of(std::span<const std::span<const Token>> texts) const {
  std::size_t columns = targets_.size();
  for (const std::span<const Token> text : texts) columns += text.size();
  TermMatrix matrix(columns);
  absl::flat_hash_map<std::pair<TermId, TermId>, std::uint32_t> unknown;
  std::vector<TermMatrix::Cell> cells;
  for (const std::span<const Token> text : texts) {
    for_each_arc(text, [&](TermId from, TermId to) {
      std::optional<std::uint32_t> arc = arc_between(from, to);
      if (!arc)
        arc = unknown.try_emplace({from, to}, targets_.size() + unknown.size()).first->second;
      cells.push_back({*arc, 1});
    });
    add_distinct(matrix, cells);
  }
  return matrix;
}

std::vector<double> WordGraph::degrees() const {
  std::vector<double> degrees(is_node_.size());
  for (TermId from = 0; from < degrees.size(); ++from) {
    for (const TermId to : successors(from)) {
      if (to < from && arc_between(to, from)) continue;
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
  graph.reserve(targets_.size());
  std::vector<Graph::Cell> links;
  for (const TermId term : terms) {
    links.clear();
    for (const TermId to : successors(term)) links.push_back({node_of[to], 1});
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
  const auto degree_at_end = [&](TermId to) { return unvisited[to]; };
  for (TermId start = 0; start < unvisited.size(); ++start) {
    if (unvisited[start] != top) continue;
    for (TermId node = start;;) {
      unvisited[node] = 0;
      const auto arcs = successors(node);
      const auto step = std::ranges::max_element(arcs, {}, degree_at_end);
      if (step == arcs.end() || degree_at_end(*step) == 0) break;
      on_path[first_arcs_[node] + (step - arcs.begin())] = 1;
      node = *step;
    }
  }
  return on_path;
}

}  // namespace zubda
