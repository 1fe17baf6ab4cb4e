#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "request/request.hpp"

namespace zubda {

/// What there is to summarize: documents or posts.
struct Content {
  /// Each of these throws Error for a file that cannot be read or has no text.
  void add_file(const std::filesystem::path& file, const Request& request);
  void add_bytes(std::string bytes, const std::string& name, const Request& request);
  void add_table(PostTable table);

  /// Throws Error unless there are documents or posts, and not both.
  void check() const;
  /// The documents, or one for each post.
  std::vector<Document> as_documents() &&;

  std::vector<Document> documents{};
  std::vector<Post> posts{};
  /// Of the last table: its columns, and the one that holds the posts.
  std::vector<std::string> columns{};
  std::string column{};
  /// What was passed over or guessed in reading. The summary repeats them.
  std::vector<std::string> warnings{};
};

/// From a record's `text`, `documents` or `posts`, if it has any.
Content record_content(Json record);

/// From a list of strings or objects. `column`, unless empty, holds their text.
Content listed_posts(Json rows, const std::string& column);

/// Whether a file of this name is a table of posts.
bool is_table_name(const std::string& name);

/// The files that a path stands for. What a folder's other files are is added to `warnings`.
std::vector<std::filesystem::path> files_at(const std::filesystem::path& path,
                                            std::vector<std::string>& warnings);

/// With the blocks and the title that a summary would infer from its lines.
Document with_structure(Document document);

}  // namespace zubda
