#include "methods/tweets/variety.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "features/social.hpp"

namespace zubda {

void favour_variety(std::span<double> scores, const PostWords& words,
                    std::span<const std::uint32_t> originals, double variety) {
  // As many as a person reads, from among enough to choose from.
  constexpr std::size_t picks = 30;
  constexpr std::size_t most_candidates = 2000;
  if (variety == 0) return;
  std::vector<std::size_t> ranking;
  for (std::size_t row = 0; row < scores.size(); ++row) {
    if (originals[row] == row) ranking.push_back(row);
  }
  std::vector<std::size_t> open_ranks(std::min(most_candidates, ranking.size()));
  std::iota(open_ranks.begin(), open_ranks.end(), 0);
  std::ranges::partial_sort(ranking, ranking.begin() + std::ssize(open_ranks), {},
                            [&](std::size_t row) { return std::pair(-scores[row], row); });

  // A term that many posts have is a bigger part of the story.
  const TermMatrix& counts = words.counts();
  std::vector<double> unsaid = sums_by_term(counts, words.weights());
  for (double& posts : unsaid) posts = std::log1p(std::round(posts));
  std::vector<double> wholes;
  wholes.reserve(open_ranks.size());
  for (const std::size_t rank : open_ranks) wholes.push_back(counts.dot(ranking[rank], unsaid));
  // By rank, since the scores of the few that tell the main fact are far above all others.
  const auto gain = [&](std::size_t rank) {
    const double novelty = wholes[rank] > 0 ? counts.dot(ranking[rank], unsaid) / wholes[rank] : 0;
    return 1 - static_cast<double>(rank) / static_cast<double>(ranking.size()) + variety * novelty;
  };
  const double top_score = scores[ranking.front()];
  for (std::size_t pick = 0; pick < picks && !open_ranks.empty(); ++pick) {
    const auto best = std::ranges::max_element(open_ranks, {}, gain);
    scores[ranking[*best]] = top_score + gain(*best);
    for (const TermMatrix::Cell cell : counts.row(ranking[*best])) unsaid[cell.index] = 0;
    open_ranks.erase(best);
  }
}

}  // namespace zubda
