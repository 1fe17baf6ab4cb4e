#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "features/likeness.hpp"
#include "features/word_graph.hpp"

namespace zubda::muse {

/// What makes a word important: its count, or its degree or PageRank in the word graph.
enum class Basis : std::uint8_t { frequency, degree, rank };

/// What texts are compared by: their terms, or the arcs of the word graph.
enum class Elements : std::uint8_t { terms, arcs };

/// A text's vector model and word graph. Each part is made when a metric first asks for it.
class TextModels {
 public:
  TextModels(const Analysis& text, TermMatrix::Words counted) : analysis(text), words(counted) {}

  const TermMatrix& counts();
  /// The same, for a metric that needs much memory: the other parts are dropped until next asked
  /// for.
  TermMatrix release_counts();
  const WordGraph& graph();
  /// By term.
  std::span<const double> importance(Basis basis);
  /// By term: whether it is in the top `share` of the terms. Terms that tie are in or out together,
  /// and those of the very top rank are always in.
  std::vector<bool> keywords(Basis basis, double share);
  /// By sentence. As in the paper's corpora, a document's first sentence is its title if it has no
  /// other.
  std::span<const Likeness> to_title(Elements elements);
  std::span<const Likeness> to_rest(Elements elements);

  bool counts_word(Token token) const { return !token.is_stop || words == TermMatrix::Words::all; }

  const Analysis& analysis;
  const TermMatrix::Words words;

 private:
  /// To the title or to the rest, and by which elements.
  using Comparison = std::pair<bool, Elements>;

  const TermMatrix& matrix_of(Elements elements);
  TermMatrix titles(Elements elements);

  std::optional<TermMatrix> counts_;
  std::optional<WordGraph> graph_;
  std::array<std::optional<std::vector<double>>, 3> importance_;
  /// Only the last is kept: they are large, and the metrics that share one come in a row.
  std::optional<Comparison> compared_;
  std::vector<Likeness> likenesses_;
};

}  // namespace zubda::muse
