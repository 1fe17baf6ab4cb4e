// Oufaida, Nouali and Blache (2014): minimum redundancy and maximum relevance.

#include <algorithm>
#include <array>

#include "features/clusters.hpp"
#include "methods/method.hpp"
#include "methods/mrmr/scorer.hpp"
#include "methods/mrmr/term_weights.hpp"

namespace zubda {
namespace {

constexpr std::array settings = {
    Setting::count("clusters", "8", 2, 100, "How many clusters the sentences form"),
    Setting::choice("clustering", "hierarchical|documents",
                    "Cluster by similarity, or make each of several documents a cluster"),
    Setting::choice("linkage", "complete|average", "The distance between two clusters"),
    Setting::choice("scheme", "mid|miq|fcd|fcq",
                    "Mutual information, or F-test and correlation; difference or quotient"),
    Setting::choice("score", "sum|cosine", "How term weights make a sentence's score"),
    Setting::count("top", "0", 0, mrmr_most_terms, "Use only the m best terms; 0 for all"),
    Setting::choice("extraction", "sequential|slow|rapid",
                    "How fast the terms of a chosen sentence lose their weight"),
};

std::vector<std::uint32_t> classes_of(const Task& task, const TermMatrix& counts) {
  const std::vector<Sentence>& sentences = task.analysis.sentences;
  const bool has_several = sentences.front().document != sentences.back().document;
  if (task.settings.text("clustering") == "documents" && has_several) {
    std::vector<std::uint32_t> documents(sentences.size());
    std::ranges::transform(sentences, documents.begin(), &Sentence::document);
    return documents;
  }
  const bool complete = task.settings.text("linkage") == "complete";
  return cluster_rows(counts, task.settings.count("clusters"),
                      complete ? Linkage::complete : Linkage::average);
}

void choose(const Task& task, Selection& selection) {
  const TermMatrix counts(task.analysis);
  const std::vector<std::uint32_t> classes = classes_of(task, counts);
  const std::string_view scheme = task.settings.text("scheme");
  const std::size_t top = task.settings.count("top");
  MrmrScorer scorer(counts,
                    mrmr_weights(counts, classes, {scheme.starts_with('f'), scheme.ends_with('q')},
                                 top == 0 ? mrmr_most_terms : top),
                    task.settings.text("score") == "cosine");
  std::vector<double> first_scores(counts.rows());
  for (std::size_t s = 0; s < counts.rows(); ++s) first_scores[s] = scorer.score(s);
  if (task.explain) {
    selection.explanation = {{"cluster"}, {std::vector<double>(classes.begin(), classes.end())}};
  }

  const std::string_view extraction = task.settings.text("extraction");
  if (extraction == "sequential") return selection.take_ranked(std::move(first_scores));
  selection.set_scores(first_scores);
  // Where no weight is left the paper stops; this goes on in the order of the first scores.
  constexpr double tie_break = 1e-12;
  selection.take_greedily(
      [&](std::size_t s) { return scorer.score(s) + tie_break * first_scores[s]; },
      [&](std::size_t s) { scorer.decrease(s, extraction == "rapid"); });
}

}  // namespace

extern constexpr Method mrmr_method{
    .name = "mrmr",
    .description = "Terms that best tell sentence clusters apart (Oufaida et al. 2014)",
    .choose = choose,
    .settings = settings,
    .stemming = Stemming::root};

}  // namespace zubda
