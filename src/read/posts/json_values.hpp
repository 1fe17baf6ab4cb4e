#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

#include "base/json.hpp"
#include "read/posts/fields.hpp"
#include "zubda/posts.hpp"

namespace zubda {

/// Calls `visit` for the one value of JSON, with line 0, or for each value of JSON Lines.
void for_each_json_value(std::string_view text,
                         const std::function<void(Json value, std::size_t line)>& visit);

/// The posts of a table that is stored a column at a time, as pandas saves it; nothing for JSON of
/// any other shape.
std::optional<PostTable> posts_of_columns(Json json, const PostFields& fields);

}  // namespace zubda
