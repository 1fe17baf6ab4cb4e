// Radev, Jing, Styś and Tam (2004): MEAD, centroid-based summarization.

#include <algorithm>
#include <array>

#include "features/term_scores.hpp"
#include "methods/baselines/cutoff.hpp"
#include "methods/linear.hpp"
#include "methods/method.hpp"

namespace zubda {
namespace {

constexpr std::array settings = {
    Setting::number("centroid", "1", 0, 100, "The weight of a sentence's centroid value"),
    Setting::number("position", "1", 0, 100, "The weight of its place in its document"),
    Setting::number("first", "1", 0, 100, "The weight of its overlap with the first sentence"),
    cutoff_setting,
};

Column scaled_to_one(Column values) {
  const double largest = std::ranges::max(values);
  for (double& value : values) value = largest > 0 ? value / largest : 0;
  return values;
}

/// The sum of the centroid's TF-IDF values over a sentence's terms.
Column centroid_values(const TermMatrix& counts) {
  const std::vector<double> centroid = hybrid_tfidf_weights(counts);
  Column values(counts.rows());
  for (std::size_t s = 0; s < values.size(); ++s) {
    for (const TermMatrix::Cell cell : counts.row(s)) values[s] += centroid[cell.index];
  }
  return scaled_to_one(std::move(values));
}

/// (n - i + 1) / n for sentence i of n.
Column positional_values(const Analysis& analysis) {
  Column values;
  for (const Sentence& sentence : analysis.sentences) {
    const auto count = static_cast<double>(analysis.sentences_in(sentence.document));
    values.push_back((count - sentence.position) / count);
  }
  return values;
}

/// The inner product of a sentence's word counts with those of its document's first.
Column first_sentence_overlaps(const Analysis& analysis, const TermMatrix& counts) {
  Column values(counts.rows());
  std::vector<double> first(counts.columns());
  std::span<const TermMatrix::Cell> opening;
  for (std::size_t s = 0; s < values.size(); ++s) {
    if (analysis.sentences[s].position == 0) {
      for (const TermMatrix::Cell cell : opening) first[cell.index] = 0;
      opening = counts.row(s);
      for (const TermMatrix::Cell cell : opening) first[cell.index] = cell.value;
    }
    values[s] = counts.dot(s, first);
  }
  return scaled_to_one(std::move(values));
}

void choose(const Task& task, Selection& selection) {
  const TermMatrix counts(task.analysis);
  Explanation features{{"centroid"}, {centroid_values(counts)}};
  // A post has no position, and is its own first sentence.
  if (task.posts.empty()) {
    features.names.insert(features.names.end(), {"position", "first"});
    features.columns.push_back(positional_values(task.analysis));
    features.columns.push_back(first_sentence_overlaps(task.analysis, counts));
  }
  Column scores(counts.rows());
  for (std::size_t feature = 0; feature < features.names.size(); ++feature) {
    add_weighted(scores, features.columns[feature], task.settings.number(features.names[feature]));
  }
  selection.take_ranked(Cutoff(task).applied_to(std::move(scores)));
  if (task.explain) selection.explanation = std::move(features);
}

}  // namespace

extern constexpr Method mead_method{
    .name = "mead",
    .description = "Centroid, position and overlap with the first sentence (Radev et al. 2004)",
    .choose = choose,
    .settings = settings};

}  // namespace zubda
