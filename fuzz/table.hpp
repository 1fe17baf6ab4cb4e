#pragma once

#include <cmath>

#include "target.hpp"
#include "zubda/posts.hpp"

namespace zubda::fuzz {

/// What summarize_posts() needs of a reader's result.
inline void check(const PostTable& table) {
  for (const Post& post : table.posts) {
    require(!find_invalid_utf8(post.text), "posts are UTF-8");
    for (const double count : {post.retweets.value_or(0), post.followers.value_or(0)})
      require(std::isfinite(count) && count >= 0, "counts are finite and not negative");
  }
  for (const std::string& name : table.columns)
    require(!find_invalid_utf8(name), "names are UTF-8");
  for (const std::string& warning : table.warnings)
    require(!find_invalid_utf8(warning), "warnings are UTF-8");
}

}  // namespace zubda::fuzz
