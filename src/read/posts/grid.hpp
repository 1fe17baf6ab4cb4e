#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/posts/fields.hpp"
#include "read/posts/post_list.hpp"

// Rows of cells as posts, whether they come from a CSV file or from a workbook.

namespace zubda {

struct GridRow {
  std::size_t filled() const;
  /// Empty past the row's end.
  std::string_view cell(std::size_t index) const {
    return index < cells.size() ? std::string_view(cells[index]) : "";
  }

  /// From 1, as a spreadsheet shows it.
  std::size_t number = 1;
  std::vector<std::string> cells{};
  /// A space follows its first separator, as in prose.
  bool is_spaced = false;
};

/// Where a table's rows begin, and what its columns are called.
struct GridHeader {
  /// Number 0 and no cells, for a table without a header.
  GridRow row{.number = 0};
  /// The rows from the top that hold anything, up to and including the header.
  std::size_t rows_taken = 0;
  /// The fields that have one of their usual names.
  std::bitset<PostFields::count> named{};
  /// One of those for the text is not vague.
  bool has_sure_text = false;
};

/// `top` are the first rows that hold anything. The header may lie below a title.
GridHeader find_header(std::span<const GridRow> top, const PostFields& fields);

/// Whether each cell is as short as a column's name tends to be.
bool holds_names(const GridRow& row);

/// Turns the rows below a header into posts.
class GridPosts {
 public:
  /// Throws Error unless one column is evidently the text.
  GridPosts(std::span<const GridRow> top, GridHeader header, const PostFields& fields);

  std::size_t width() const { return names_.size(); }
  /// False for the header, what is above it, and its repeats in files that were joined.
  bool is_post(const GridRow& row) const;
  void add(GridRow row);
  PostList& list() { return list_; }
  PostTable finish() &&;

 private:
  struct Column {
    std::size_t index;
    PostFields::Match match;
  };
  /// The service whose markup the text has, as the other columns betray.
  enum class Origin : std::uint8_t { unknown, x, mastodon, reddit };

  void choose_text(std::span<const GridRow> rows, const PostFields& fields);
  void find_origin();
  [[noreturn]] void fail_for_rivals(const std::vector<Column>& rivals) const;
  std::string plain(std::string text, const GridRow& row) const;

  GridRow header_;
  std::vector<std::string> names_;
  /// By field, the surest first.
  std::array<std::vector<Column>, PostFields::count> columns_;
  Origin origin_ = Origin::unknown;
  std::optional<std::size_t> title_;
  PostList list_;
};

}  // namespace zubda
