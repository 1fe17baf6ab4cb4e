#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "eval/rouge.hpp"
#include "zubda/document.hpp"

// How El-Fishawy et al. (2014) judge a ranking of graded posts.

namespace zubda {

inline constexpr std::array<std::size_t, 6> post_percents = {5, 10, 15, 20, 25, 30};

struct RankingScore {
  /// Against the people's own summary of that size: the posts with the best grades, all that tie
  /// with the last of them, and none without a grade above 0.
  Accuracy accuracy;
  double ndcg = 0;
};

/// The indices of the posts by falling grade.
std::vector<std::size_t> ideal_ranking(std::span<const Post> posts);

/// Of the top `percent` of the posts, one at least. `ranking` holds indices, the best first.
RankingScore score_ranking(std::span<const Post> posts, std::span<const std::size_t> ranking,
                           std::size_t percent);

}  // namespace zubda
