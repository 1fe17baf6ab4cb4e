#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "zubda/document.hpp"
#include "zubda/error.hpp"
#include "zubda/options.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// How many posts a summary has when no budget is set.
inline constexpr std::size_t default_post_count = 20;

/// Whole posts by falling score, each with the number of its copies. `document` is the post's
/// index; blank posts are passed over. No score depends on the order of the posts.
/// With no method, or `auto`, the built-in post model ranks them, under the settings of `tweets`.
/// Throws as summarize() does, and Error for a count that is negative or not finite.
Summary summarize_posts(std::span<const Post> posts, const Options& options = {});

/// Throws the UsageError that summarize_posts() would, before any post is read.
void validate_for_posts(const Options& options);

/// "csv", "json", "xlsx" and so on.
std::vector<std::string_view> table_format_names();

struct TableOptions {
  /// One of table_format_names(); "text" is a post a line. When empty, it follows from the file's
  /// signature, its extension, or its first lines.
  std::string format{};
  /// Such as "windows-1256". When empty: UTF-8, or what a byte-order mark declares.
  std::string encoding{};
  /// The column that holds the text, or a dotted path such as "record.text". When empty, one with a
  /// usual name, or else the one evident column of prose.
  std::string column{};
  /// A workbook's sheet, by its name or its number from 1. When empty, the one with most prose.
  std::string sheet{};
};

/// What an export holds.
struct PostTable {
  /// One for each row, blank ones too, so that indices are those of the rows.
  std::vector<Post> posts{};
  /// The names that `TableOptions::column` could take. None for a plain list.
  std::vector<std::string> columns{};
  /// The one that holds the text.
  std::string column{};
  /// What was guessed or passed over. Each begins with the file's name.
  std::vector<std::string> warnings{};
};

/// The column of the posts is not known. `TableOptions::column` can name one of `columns`.
class ColumnError : public Error {
 public:
  ColumnError(const std::string& message, std::vector<std::string> names)
      : Error(message), columns(std::move(names)) {}

  std::vector<std::string> columns;
};

/// All throw an Error that begins with the file's name, and names the row or column at fault.
PostTable read_post_table(const std::filesystem::path& file, const TableOptions& options = {});
PostTable read_post_table_from_bytes(std::string bytes, const std::string& name,
                                     const TableOptions& options = {});

/// The table's posts alone.
std::vector<Post> read_posts(const std::filesystem::path& file, const TableOptions& options = {});
std::vector<Post> read_posts_from_bytes(std::string bytes, const std::string& name,
                                        const TableOptions& options = {});

}  // namespace zubda
