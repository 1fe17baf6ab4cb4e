#include "eval/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace zubda {
namespace {

double grade_of(const Post& post) { return std::max(0.0, post.grade.value_or(0)); }

/// Equation 19.
double discounted_gain(std::span<const Post> posts, std::span<const std::size_t> ranking) {
  double gain = 0;
  for (std::size_t i = 0; i < ranking.size(); ++i) {
    gain += grade_of(posts[ranking[i]]) / std::max(1.0, std::log2(i + 1));
  }
  return gain;
}

}  // namespace

std::vector<std::size_t> ideal_ranking(std::span<const Post> posts) {
  std::vector<std::size_t> ranking(posts.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::stable_sort(ranking, std::greater(),
                           [&](std::size_t index) { return grade_of(posts[index]); });
  return ranking;
}

RankingScore score_ranking(std::span<const Post> posts, std::span<const std::size_t> ranking,
                           std::size_t percent) {
  const std::size_t size = std::max<std::size_t>(1, posts.size() * percent / 100);
  ranking = ranking.first(std::min(size, ranking.size()));
  std::vector<std::size_t> ideal = ideal_ranking(posts);
  ideal.resize(size);
  const auto is_wanted = [least = grade_of(posts[ideal.back()])](const Post& post) {
    return grade_of(post) > 0 && grade_of(post) >= least;
  };
  const auto hits = std::ranges::count_if(ranking, [&](auto i) { return is_wanted(posts[i]); });
  const double gain = discounted_gain(posts, ranking);
  // Equations 18 and 20.
  return {Accuracy::of(hits, ranking.size(), std::ranges::count_if(posts, is_wanted)),
          gain == 0 ? 0 : gain / discounted_gain(posts, ideal)};
}

}  // namespace zubda
