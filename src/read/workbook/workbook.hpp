#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "read/posts/grid.hpp"
#include "read/zip.hpp"

namespace zubda {

/// No spreadsheet has more.
inline constexpr std::size_t max_sheet_columns = 16384;
/// In all the sheets that are read, counting the empty cells between others.
inline constexpr std::size_t max_workbook_cells = 100'000'000;

/// Takes a workbook's sheets in turn, and keeps the posts of the one that was asked for, or else
/// of the visible one with the most prose.
class SheetPosts {
 public:
  SheetPosts(const PostFields& fields, std::string asked);

  /// Whether its rows are wanted.
  bool start_sheet(std::string name, bool is_hidden);
  /// Rows come in order. Blank ones may be left out.
  void add_row(GridRow row);
  /// Counts text that a reader is about to copy, as from a table of shared strings.
  void count_bytes(std::size_t bytes) { check_text_bytes(bytes_ += bytes); }
  void warn(std::string warning) { sheet_.warnings.push_back(std::move(warning)); }
  PostTable finish() &&;

 private:
  struct Sheet {
    std::string name{};
    std::vector<GridRow> top{};
    std::optional<GridPosts> posts{};
    /// Why it cannot be read, which matters only if it is the one chosen.
    std::string fault{};
    /// If the fault is that one of these must be named.
    std::vector<std::string> columns{};
    std::vector<std::string> warnings{};
    std::size_t last_row = 0;
    std::size_t prose_bytes = 0;
  };

  void count_cells(std::size_t cells);
  void read_top();
  void add_post(GridRow row);
  void end_sheet();

  const PostFields& fields_;
  std::string asked_;
  std::vector<std::string> names_;
  /// Those that were read and hold anything.
  std::vector<std::string> filled_;
  Sheet sheet_;
  Sheet best_;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

/// Office Open XML (ECMA-376 part 1, section 18).
void read_xlsx(const ZipArchive& archive, SheetPosts& sheets);
/// OpenDocument (version 1.3, part 3, section 9).
void read_ods(const ZipArchive& archive, SheetPosts& sheets);

}  // namespace zubda
