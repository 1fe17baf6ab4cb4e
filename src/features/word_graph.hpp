#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "features/graph.hpp"

namespace zubda {

/// A node for each term, and an arc from each to any that directly follows it in a sentence.
class WordGraph {
 public:
  /// With Words::content, arcs pass over stop words.
  WordGraph(const Analysis& analysis, TermMatrix::Words words);

  /// Sentences by arcs: 1 where a sentence has an arc.
  const TermMatrix& sentence_arcs() const { return sentence_arcs_; }
  /// Likewise for other texts, such as titles. Arcs that the graph lacks get columns past its own.
  TermMatrix arcs_of(std::span<const std::span<const Token>> texts) const;

  /// By term: its distinct neighbours, in either direction.
  std::vector<double> degrees() const;
  /// By term, and 0 for a term that is in no sentence.
  std::vector<double> pageranks() const;
  /// By arc: 1 if it is on a bushy path. Each starts at a node of the top degree and steps to the
  /// successor of the highest degree that no path has visited, until there is none.
  std::vector<double> bushy_arcs() const;

 private:
  /// Calls visit(from, to) for each pair of successive words.
  void for_each_arc(std::span<const Token> tokens, auto visit) const;
  void find_arcs(const Analysis& analysis);
  std::optional<std::uint32_t> arc_between(TermId from, TermId to) const;
  std::span<const TermId> successors(TermId from) const {
    return {targets_.data() + first_arcs_[from], targets_.data() + first_arcs_[from + 1]};
  }

  TermMatrix::Words words_;
  std::vector<bool> is_node_;
  /// By arc. The arcs are in order of their sources, and then of their targets.
  std::vector<TermId> targets_;
  /// By term: the first arc that leaves it. The number of arcs comes last.
  std::vector<std::uint32_t> first_arcs_;
  TermMatrix sentence_arcs_{0};
};

}  // namespace zubda
