#include "select/typical.hpp"

#include <algorithm>
#include <cmath>

#include "features/term_matrix.hpp"

namespace zubda {
namespace {

/// Posts are scored as if they had this many more words, so that a bare "good" does not win.
constexpr double padding_words = 2;
/// How fast a post loses its worth as its cosine with a chosen one rises.
constexpr double repulsion = 20;
/// Later choices no longer push others away, which keeps the time linear.
constexpr std::size_t most_repelling = 32;

}  // namespace

void take_typical(Selection& selection) {
  TermMatrix vectors(selection.analysis());
  const auto posts = static_cast<double>(vectors.rows());
  const std::vector<std::uint32_t> spreads = vectors.column_counts();
  vectors.reweigh([&](TermMatrix::Cell cell) { return std::log(1 + posts / spreads[cell.index]); });
  vectors.normalize_rows();
  const std::vector<double> sums = vectors.column_sums();
  std::vector<double> scores(vectors.rows());
  for (std::size_t post = 0; post < scores.size(); ++post) {
    const auto words = static_cast<double>(vectors.row(post).size());
    scores[post] =
        std::max(0.0, vectors.dot(post, sums) - 1) / posts * words / (words + padding_words);
    if (!selection.weights().empty()) scores[post] *= selection.weights()[post];
  }

  std::vector<double> nearest(scores.size());
  const auto gain = [&](std::size_t post) {
    return scores[post] * std::pow(std::max(0.0, 1 - nearest[post]), repulsion);
  };
  selection.take_greedily(gain, [&](std::size_t taken) {
    if (selection.is_full() || selection.chosen().size() > most_repelling) return;
    std::vector<double> vector(sums.size());
    for (const auto [term, weight] : vectors.row(taken)) vector[term] = weight;
    for (std::size_t post = 0; post < nearest.size(); ++post) {
      nearest[post] = std::max(nearest[post], vectors.dot(post, vector));
    }
  });
}

}  // namespace zubda
