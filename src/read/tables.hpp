#pragma once

#include <cstddef>
#include <vector>

#include "read/builder.hpp"

namespace zubda {

/// A reader writes each cell's text as ordinary blocks, and tells this where tables, rows and cells
/// begin. A table of data is then rewritten as a block a row. One that lays out prose stays as it
/// is.
class TableTracker {
 public:
  struct Cell {
    std::size_t columns = 1;
    std::size_t rows = 1;
    bool is_header = false;
  };

  /// The blocks from `first` up to `end`.
  struct BlockRange {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  /// All of these do nothing outside a table.
  void open_table();
  void open_row();
  void open_cell(const DocumentBuilder& builder, Cell cell);
  /// The innermost table is there for layout, whatever its cells look like.
  void mark_layout();
  /// For each row that was written, the blocks that it replaces.
  std::vector<BlockRange> close_table(DocumentBuilder& builder);

  bool in_table() const { return !tables_.empty(); }

  struct PlacedCell {
    BlockRange blocks;
    std::size_t column = 0;
    bool is_header = false;
  };
  using Row = std::vector<PlacedCell>;

 private:
  struct Table {
    std::vector<Row> rows;
    std::size_t next_column = 0;
    /// For each column, the last row that a cell from above reaches into, counted from 1.
    std::vector<std::size_t> taken_until;
    bool is_layout = false;
  };

  std::vector<Table> tables_;
};

}  // namespace zubda
