#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/posts/fields.hpp"
#include "zubda/posts.hpp"

// The archives that X and Mastodon give their users.

namespace zubda {

/// X's archive keeps the whole text of long posts in this file, beside tweets.js.
inline constexpr std::string_view long_posts_file = "note-tweet.js";

/// The JSON in a script of X's archive, which assigns it to a name.
std::optional<std::string_view> json_of_archive_script(std::string_view text);

/// Whether the script is tweets.js, or a further part of it.
bool is_archive_of_tweets(std::string_view text);

/// Gives cut-off posts their whole text, from the script of long posts.
void add_long_posts(PostTable& table, std::string_view script);

/// Throws Error for a ZIP archive of another kind.
PostTable read_archive_posts(std::string_view bytes, const PostFields& fields);

}  // namespace zubda
