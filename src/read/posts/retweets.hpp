#pragma once

#include <span>
#include <string_view>

#include "zubda/document.hpp"

// X cuts off retweets at 140 characters, and long posts at 280, and marks the cut with "…".

namespace zubda {

/// The "RT @name: " with which a retweet begins; empty for any other post.
std::string_view retweet_label(std::string_view text);

/// Gives each cut-off post the rest of its text, from the long posts that X's archive keeps in a
/// file apart. Where several begin as it does, and go on differently, it stays as it is.
void complete_long_posts(std::span<Post> posts, std::span<const Post> long_posts);

}  // namespace zubda
