#pragma once

#include <cstdint>
#include <vector>

#include "text/analysis.hpp"

namespace zubda {

/// The posts that a reader would rather see in another form that the feed has: a retweet as its
/// source, and a post that was cut off as the whole.
std::vector<std::uint32_t> find_superseded(const Analysis& posts);

}  // namespace zubda
