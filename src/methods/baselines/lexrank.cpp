// Erkan and Radev (2004): LexRank, graph-based lexical centrality.

#include <array>

#include "features/graph.hpp"
#include "features/term_scores.hpp"
#include "methods/baselines/cutoff.hpp"
#include "methods/method.hpp"

namespace zubda {
namespace {

constexpr std::array settings = {
    Setting::number("threshold", "0", 0, 1,
                    "Two sentences are linked if their cosine is above this"),
    Setting::choice("links", "weighted|unweighted",
                    "A link weighs its cosine, as in continuous LexRank, or all weigh the same"),
    Setting::number("damping", "0.85", 0, 0.99, "The chance of following a link"),
    cutoff_setting,
};

/// Rows whose dot product is the idf-modified cosine.
TermMatrix unit_vectors(const Analysis& analysis) {
  TermMatrix vectors(analysis);
  const std::vector<double> idf = inverse_frequencies(vectors);
  vectors.reweigh([&](TermMatrix::Cell cell) { return cell.value * idf[cell.index]; });
  vectors.normalize_rows();
  return vectors;
}

void choose(const Task& task, Selection& selection) {
  const double threshold = task.settings.number("threshold");
  const bool weighted = task.settings.text("links") == "weighted";
  const Graph graph = similarity_graph(
      unit_vectors(task.analysis),
      [&](std::uint32_t, std::uint32_t, float cosine) {
        if (cosine <= threshold) return 0.0F;
        return weighted ? cosine : 1.0F;
      },
      task.posts.empty() ? exact_sentences : exact_posts);
  selection.take_ranked(
      Cutoff(task).applied_to(pagerank(graph, Links::undirected, task.settings.number("damping"))));
}

}  // namespace

extern constexpr Method lexrank_method{
    .name = "lexrank",
    .description = "PageRank over the sentences' TF-IDF cosines (Erkan and Radev 2004)",
    .choose = choose,
    .settings = settings};

}  // namespace zubda
