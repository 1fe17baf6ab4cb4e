#pragma once

#include <cstdint>
#include <span>

#include "methods/tweets/post_words.hpp"

namespace zubda {

/// The best posts of a feed tend to tell one fact in different words, and are no near-copies. So
/// the head of the ranking is picked one post at a time, by the share of the posts that it
/// outscores plus `variety` times the share of its terms that no earlier pick has. The picks get
/// scores above all others, and the rest keep theirs. Only rows that are their own original count.
void favour_variety(std::span<double> scores, const PostWords& words,
                    std::span<const std::uint32_t> originals, double variety);

}  // namespace zubda
