#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "zubda/document.hpp"
#include "zubda/error.hpp"
#include "zubda/options.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// How many posts a summary has when no budget is set.
inline constexpr std::size_t default_post_count = 20;

/// Whole posts by falling score, each with the number of its near-copies. `document` is the post's
/// index; blank posts are passed over. No score depends on the order of the posts.
/// With no method, or `auto`, the built-in post model ranks them, under the settings of `tweets`.
/// Throws as summarize() does, and Error for a count that is negative or not finite.
Summary summarize_posts(std::span<const Post> posts, const Options& options = {});

/// Throws the UsageError that summarize_posts() would, before any post is read.
void validate_for_posts(const Options& options);

struct TableOptions {
  /// "csv", "tsv", "json", "jsonl" or "text" (a post a line). When empty, it follows from the
  /// name's extension, or else from the first lines.
  std::string format{};
  /// Such as "windows-1256". When empty: UTF-8, or what a byte-order mark declares.
  std::string encoding{};
  /// The column or key that holds the text. When empty, one with a usual name.
  std::string column{};
};

/// A post for each row of an exported table, blank ones too, so that indices are those of the rows.
/// Both throw an Error that begins with the file's name, and names the row or column at fault.
std::vector<Post> read_posts(const std::filesystem::path& file, const TableOptions& options = {});
std::vector<Post> read_posts_from_bytes(std::string bytes, const std::string& name,
                                        const TableOptions& options = {});

}  // namespace zubda
