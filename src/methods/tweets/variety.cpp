#include "methods/tweets/variety.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <queue>
#include <utility>
#include <vector>

#include "features/social.hpp"

namespace zubda {
namespace {

using Cell = TermMatrix::Cell;
using PostIndices = std::vector<std::size_t>;

/// As many as a person reads.
constexpr std::size_t picks = 30;
/// They are picked from the very best, and from as many more of the best quarter.
constexpr std::size_t best_candidates = 500;
constexpr std::size_t most_voices = 3000;
/// A post starts to say the same as another at one cosine, and wholly does so at the other.
constexpr float least_echo = 0.2F;
constexpr float full_echo = 0.4F;
/// A post with a link more often passes on a headline or an advert than speaks for itself.
constexpr float linking_voice = 0.25F;
/// New terms get half their credit in a post that has this share of the most voices.
constexpr double credible_share = 0.05;

/// Ranks, with the best first.
PostIndices candidates_among(std::size_t ranks) {
  PostIndices candidates(std::min(ranks, best_candidates));
  std::iota(candidates.begin(), candidates.end(), 0);
  const std::size_t reach = std::min(ranks, std::max(2 * best_candidates, ranks / 4));
  const std::size_t step = std::max<std::size_t>(2, reach / best_candidates) - 1;
  for (std::size_t rank = best_candidates; rank < reach; rank += step) candidates.push_back(rank);
  return candidates;
}

/// The rows' TF-IDF vectors, of length 1.
TermMatrix vectors_of(const TermMatrix& counts, const PostIndices& rows,
                      std::span<const double> rarities) {
  TermMatrix vectors(counts.columns());
  for (const std::size_t row : rows) vectors.add_row(counts.row(row));
  vectors.reweigh([&](Cell cell) { return rarities[cell.index]; });
  vectors.normalize_rows();
  return vectors;
}

/// A sample of the posts, and which candidates say what each of them says.
class Voices {
 public:
  Voices(const TermMatrix& counts, const PostIndices& candidates, const PostIndices& sample,
         std::span<const double> rarities, std::span<const float> says)
      : echoes_(sample.size()), spoken_for_(sample.size()) {
    const TermMatrix speakers = vectors_of(counts, candidates, rarities);
    const TermMatrix holders = vectors_of(counts, sample, rarities).transposed();
    std::vector<float> cosines(sample.size());
    std::vector<Cell> echoes;
    for (std::size_t c = 0; c < candidates.size(); ++c) {
      for (const Cell cell : speakers.row(c)) {
        for (const Cell voice : holders.row(cell.index))
          cosines[voice.index] += cell.value * voice.value;
      }
      echoes.clear();
      for (std::uint32_t v = 0; v < sample.size(); ++v) {
        const float cosine = std::exchange(cosines[v], 0);
        if (cosine <= least_echo || sample[v] == candidates[c]) continue;
        const float echo = std::min(1.0F, (cosine - least_echo) / (full_echo - least_echo));
        echoes.push_back({v, echo * says[v]});
      }
      echoes_.add_row(echoes);
    }
  }

  /// How many would be newly spoken for by the candidate.
  double unheard(std::size_t candidate) const {
    double voices = 0;
    for (const Cell echo : echoes_.row(candidate)) {
      voices += std::max(0.0F, echo.value - spoken_for_[echo.index]);
    }
    return voices;
  }

  /// Even half an echo counts as heard, so that a fact is not told again in nearly other words.
  void hear(std::size_t candidate) {
    for (const Cell echo : echoes_.row(candidate)) {
      spoken_for_[echo.index] = std::min(1.0F, spoken_for_[echo.index] + 2 * echo.value);
    }
  }

 private:
  /// By candidate and voice.
  TermMatrix echoes_;
  std::vector<float> spoken_for_;
};

}  // namespace

void favour_variety(std::span<double> scores, const Topic& topic,
                    std::span<const std::uint32_t> originals, std::span<const double> worths,
                    Variety variety) {
  if (variety.terms == 0) return;
  const PostWords& words = topic.words;
  PostIndices ranking;
  for (std::size_t row = 0; row < scores.size(); ++row) {
    if (originals[row] == row) ranking.push_back(row);
  }
  // A post and its rewordings are one voice. PostIndices are in no meaningful order, so the first
  // will do.
  const PostIndices sample(
      ranking.begin(),
      ranking.begin() + std::min<std::ptrdiff_t>(std::ssize(ranking), most_voices));
  const PostIndices ranks = candidates_among(ranking.size());
  std::ranges::partial_sort(ranking,
                            ranking.begin() + static_cast<std::ptrdiff_t>(ranks.back() + 1), {},
                            [&](std::size_t row) { return std::pair(-scores[row], row); });
  PostIndices candidates;
  for (const std::size_t rank : ranks) candidates.push_back(ranking[rank]);

  // A term that many posts have is a bigger part of the story.
  const TermMatrix& counts = words.counts();
  std::vector<double> unsaid = sums_by_term(counts, words.weights());
  std::vector<double> rarities;
  for (double& posts : unsaid) {
    rarities.push_back(
        std::log1p(static_cast<double>(ranking.size()) / std::max(1.0, std::round(posts))));
    posts = std::log1p(std::round(posts));
  }
  std::vector<float> says;
  for (const std::size_t row : sample) {
    const bool links = style_of(topic.text_of(row)).links > 0;
    says.push_back(static_cast<float>(worths[row]) * (links ? linking_voice : 1));
  }
  Voices voices(counts, candidates, sample, rarities, says);
  std::vector<double> wholes;
  std::vector<double> all_voices;
  double most_voiced = 1;
  for (std::size_t c = 0; c < candidates.size(); ++c) {
    wholes.push_back(counts.dot(candidates[c], unsaid));
    all_voices.push_back(voices.unheard(c));
    most_voiced = std::max(most_voiced, all_voices.back());
  }
  // By rank, since the scores of the few that tell the main fact are far above all others.
  const auto gain = [&](std::size_t c) {
    const double novelty = wholes[c] > 0 ? counts.dot(candidates[c], unsaid) / wholes[c] : 0;
    const double standing = 1 - static_cast<double>(ranks[c]) / static_cast<double>(ranking.size());
    const double bonus = variety.terms * worths[candidates[c]];
    if (variety.voices == 0) return standing + bonus * novelty;
    // New terms are worth little if nobody else says the like: the post may be off the topic.
    const double unheard = voices.unheard(c);
    const double credit = (unheard + 0.5) / (unheard + 0.5 + credible_share * most_voiced);
    // Many say "what a game" too, so voices count only for a post that is good in itself.
    const double support = std::pow(standing, 4) * std::log1p(unheard) / std::log1p(most_voiced);
    const double retold = (all_voices[c] - unheard) / (all_voices[c] + 1);
    return standing + bonus * (credit * novelty + variety.voices * (support - retold / 2));
  };

  // Gains only fall, so only the leader's needs working out anew.
  std::priority_queue<std::pair<double, std::size_t>> open;
  for (std::size_t c = 0; c < candidates.size(); ++c) open.emplace(gain(c), c);
  const double top_score = scores[ranking.front()];
  for (std::size_t picked = 0; picked < picks && !open.empty();) {
    const auto [earlier_gain, c] = open.top();
    open.pop();
    if (const double now = gain(c); now < earlier_gain) {
      open.emplace(now, c);
      continue;
    }
    scores[candidates[c]] = top_score + earlier_gain;
    for (const Cell cell : counts.row(candidates[c])) unsaid[cell.index] = 0;
    voices.hear(c);
    ++picked;
  }
}

}  // namespace zubda
