#pragma once

#include <cstdint>
#include <span>

#include "methods/tweets/topic.hpp"

namespace zubda {

struct Variety {
  /// What having only new terms is worth, beside outscoring all posts.
  double terms = 0;
  /// What speaking for the most voices is worth, beside having only new terms.
  double voices = 0;
};

/// The best posts of a feed tend to tell one fact in different words, and are no near-copies. So
/// the head of the ranking is picked one post at a time, by the share of the posts that it
/// outscores, plus a bonus for what it adds: terms that no earlier pick has, and the voices of
/// others who say the same and that no earlier pick speaks for. The picks get scores above all
/// others, and the rest keep theirs. Only rows that are their own original count, each with its
/// factor in `worths`.
void favour_variety(std::span<double> scores, const Topic& topic,
                    std::span<const std::uint32_t> originals, std::span<const double> worths,
                    Variety variety);

}  // namespace zubda
