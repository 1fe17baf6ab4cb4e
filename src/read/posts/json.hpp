#pragma once

#include <string_view>

#include "read/posts/fields.hpp"
#include "zubda/posts.hpp"

namespace zubda {

/// The posts of JSON or JSON Lines: lists of posts, pages around such lists, or single posts.
PostTable read_json_posts(std::string_view text, const PostFields& fields);

}  // namespace zubda
