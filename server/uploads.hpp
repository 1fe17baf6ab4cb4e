#pragma once

#include <span>
#include <string_view>

#include "server/submission.hpp"

namespace zubda::server {

/// Adds each file to `content`: as posts if it is a table or is in the field "posts", and otherwise
/// as a document. A file's name only labels it.
void read_uploads(std::span<const Part> files, const zubda::Request& asked, Content& content);

/// Throws Error for a file name that is too long to repeat with each sentence.
void check_name(std::string_view name);

}  // namespace zubda::server
