#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "zubda/posts.hpp"

namespace zubda {

/// Each row costs memory, however short it is.
inline constexpr std::size_t max_table_rows = 5'000'000;

/// Gathers the posts of one file, within the limits, and what there is to say about them.
class PostList {
 public:
  void add(Post post);
  void warn(std::string warning) { table_.warnings.push_back(std::move(warning)); }
  /// However often `what` is noted, it makes one warning, with the first place and the count.
  void note(std::string_view what, std::string_view place);
  /// Notes a count that is no number.
  void note_unknown(std::string_view column, std::string_view place, std::string_view cell);

  std::size_t size() const { return table_.posts.size(); }
  /// The posts just as they were added.
  std::vector<Post> take() && { return std::move(table_.posts); }
  PostTable finish(std::vector<std::string> columns, std::string column) &&;

 private:
  struct Note {
    std::string what;
    std::string first_place;
    std::size_t others = 0;
  };

  PostTable table_;
  std::vector<Note> notes_;
  std::size_t text_bytes_ = 0;
};

/// Throws Error for more rows than the limit.
void check_rows(std::size_t rows);

/// Throws Error if the texts of a file's posts come to more than the limit. Many posts may refer
/// to one text, so the file's own size is no bound.
void check_text_bytes(std::size_t bytes);

}  // namespace zubda
