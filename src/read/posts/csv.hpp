#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "read/posts/fields.hpp"
#include "zubda/posts.hpp"

namespace zubda {

/// The posts of a table with commas, semicolons or tabs between its cells, and a header that may
/// lie below a title. Unless it `must_be_table`, gives nothing for text that does not look like
/// one.
std::optional<PostTable> read_csv_posts(std::string_view text, const PostFields& fields,
                                        bool must_be_table);

}  // namespace zubda
