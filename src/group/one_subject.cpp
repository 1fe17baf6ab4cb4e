#include "group/one_subject.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace zubda {
namespace {

/// How alike documents are in their plain word counts, in which a common subject shows best.
struct PlainLikeness {
  double within = 0;
  /// Between documents of different clusters: in all, and through the three commonest terms that
  /// are no names.
  double between = 0;
  double between_by_subject = 0;
};

PlainLikeness plain_likeness(const Openings& openings, const Clustering& clustering) {
  constexpr std::ptrdiff_t subject_terms = 3;
  TermMatrix vectors = openings.weights;
  vectors.reweigh(
      [&, at = std::size_t{0}](TermMatrix::Cell) mutable { return openings.counts[at++]; });
  vectors.normalize_rows();
  // By term: the square of its sum is the sum over all pairs of rows, from which those within
  // each cluster are taken.
  std::vector<double> between = vectors.column_sums();
  for (double& sum : between) sum *= sum;
  std::vector<double> sums(between.size());
  double within = 0;
  double pairs_within = 0;
  for (const std::vector<std::uint32_t>& rows : clustering.members()) {
    for (const std::uint32_t row : rows) {
      within += 2 * vectors.dot(row, sums);
      for (const TermMatrix::Cell cell : vectors.row(row)) sums[cell.index] += cell.value;
    }
    for (const std::uint32_t row : rows) {
      for (const TermMatrix::Cell cell : vectors.row(row)) {
        const double sum = std::exchange(sums[cell.index], 0);
        between[cell.index] -= sum * sum;
      }
    }
    pairs_within += static_cast<double>(rows.size() * (rows.size() - 1));
  }
  const double pairs = static_cast<double>(vectors.rows() * (vectors.rows() - 1)) - pairs_within;
  const double all = std::accumulate(between.begin(), between.end(), 0.0);
  // One person or country can be in all of a day's stories.
  for (std::size_t term = 0; term < between.size(); ++term)
    between[term] *= 1 - openings.is_name[term];
  const auto past_subject = between.begin() + std::min(subject_terms, std::ssize(between));
  std::ranges::partial_sort(between, past_subject, std::greater());
  return {.within = within / std::max(1.0, pairs_within),
          .between = all / pairs,
          .between_by_subject = std::accumulate(between.begin(), past_subject, 0.0) / pairs};
}

/// The clusters share their subject's words, and are not much more alike within than across.
bool are_blurred(const PlainLikeness& likeness) {
  constexpr double plain_subject = 0.1;
  constexpr double blurred = 0.6;
  return likeness.between_by_subject >= plain_subject &&
         likeness.between >= blurred * likeness.within;
}

bool are_untitled_and_shorter(const Openings& openings, std::size_t mean_terms) {
  const std::size_t documents = openings.weights.rows();
  return 2 * openings.titled < documents && openings.counts.size() < mean_terms * documents;
}

/// Short texts on one thing fall into many small clusters, by the chance of a word or two.
bool are_scattered_remarks(const Openings& openings, const Clustering& clustering,
                           const PlainLikeness& likeness) {
  constexpr double faint_subject = 0.04;
  constexpr std::size_t many_clusters = 8;
  constexpr std::size_t paragraph_terms = 60;
  return are_untitled_and_shorter(openings, paragraph_terms) &&
         clustering.sizes.size() >= many_clusters && likeness.between_by_subject >= faint_subject;
}

/// Single lines, most of which name the same thing.
bool are_lines_on_one_thing(const Openings& openings) {
  constexpr std::size_t line_terms = 12;
  constexpr double most = 2.0 / 3;
  return are_untitled_and_shorter(openings, line_terms) && !openings.spreads.empty() &&
         std::ranges::max(openings.spreads) > most * static_cast<double>(openings.weights.rows());
}

}  // namespace

bool have_one_subject(const Openings& openings, const Clustering& clustering) {
  if (clustering.sizes.size() == 1 || are_lines_on_one_thing(openings)) return true;
  const PlainLikeness likeness = plain_likeness(openings, clustering);
  return are_blurred(likeness) || are_scattered_remarks(openings, clustering, likeness);
}

}  // namespace zubda
