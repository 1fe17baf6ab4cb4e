#pragma once

#include <optional>
#include <string_view>

#include "read/posts/fields.hpp"
#include "zubda/posts.hpp"

namespace zubda {

/// The posts of a table with commas, semicolons, tabs or bars between its cells. Unless it
/// `must_be_table`, gives nothing for text that could as well hold a post a line.
std::optional<PostTable> read_csv_posts(std::string_view text, const PostFields& fields,
                                        bool must_be_table);

}  // namespace zubda
