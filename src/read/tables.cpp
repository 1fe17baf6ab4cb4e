#include "read/tables.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;
using PlacedCell = TableTracker::PlacedCell;
using Row = TableTracker::Row;

/// Cells span columns and rows only this far to the right, which bounds the empty cells written.
constexpr std::size_t spanned_columns = 64;
/// In characters. Under a header, a sentence can be a datum, but a paragraph cannot.
constexpr std::size_t shortest_paragraph = 200;
constexpr std::size_t shortest_sentence = 20;

/// Judges a table whose rows hold only the cells that have text.
class TableShape {
 public:
  TableShape(const Document& document, std::span<const Row> rows)
      : document_(document), rows_(rows) {}

  bool holds_data() const {
    if (std::ranges::none_of(rows_, [](const Row& row) { return row.size() > 1; })) return false;
    const bool has_header = is_marked_header(rows_[0]);
    if (has_header && rows_.size() == 1) return false;
    std::size_t all = 0;
    std::size_t prose = 0;
    for (const PlacedCell& cell : rows_ | std::views::join) {
      if (holds_structure(cell)) return false;
      const std::size_t length = count_chars(text(cell));
      const bool is_sentence = length >= shortest_sentence && is_closed(text(cell));
      all += length;
      if (length >= shortest_paragraph || (is_sentence && !has_header)) prose += length;
    }
    return 2 * prose < all;
  }

  std::size_t header_rows() const {
    const auto marked =
        static_cast<std::size_t>(std::ranges::find_if_not(rows_, is_marked_header) - rows_.begin());
    if (rows_.size() == 1) return 0;
    if (marked > 0) return marked < rows_.size() ? marked : 1;
    const bool stands_out = is_emphasized(rows_[0]) && !is_emphasized(rows_[1]);
    return rows_[0].size() > 1 && (stands_out || names_figures()) ? 1 : 0;
  }

 private:
  static bool is_marked_header(const Row& row) {
    return std::ranges::all_of(row, &PlacedCell::is_header);
  }

  static bool has_digit(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
      if (is_digit(next_char(text, at))) return true;
    }
    return false;
  }

  static bool is_year(std::string_view text) {
    return text.size() == 4 && (text.starts_with("19") || text.starts_with("20")) &&
           std::ranges::all_of(text, absl::ascii_isdigit);
  }

  Span span(const PlacedCell& cell) const {
    return {document_.blocks[cell.blocks.first].span.start,
            document_.blocks[cell.blocks.end - 1].span.end};
  }

  std::string_view text(const PlacedCell& cell) const { return text_of(document_, {span(cell)}); }

  bool holds_structure(const PlacedCell& cell) const {
    const auto blocks =
        std::span(document_.blocks).first(cell.blocks.end).subspan(cell.blocks.first);
    return std::ranges::any_of(blocks, [](const Block& block) {
      return block.kind != Kind::paragraph && block.kind != Kind::list_item;
    });
  }

  bool is_emphasized(const Row& row) const {
    return std::ranges::all_of(row, [&](const PlacedCell& cell) {
      return std::ranges::binary_search(document_.emphasis, span(cell).start, {}, &Span::start);
    });
  }

  /// Words or years on top, and figures at the end of most rows below.
  bool names_figures() const {
    const auto is_figure = [&](const PlacedCell& cell) {
      return has_digit(text(cell)) && !is_year(text(cell));
    };
    const auto figures = static_cast<std::size_t>(
        std::ranges::count_if(rows_, [&](const Row& row) { return is_figure(row.back()); }));
    return std::ranges::none_of(rows_[0], is_figure) && 3 * figures > 2 * (rows_.size() - 1);
  }

  const Document& document_;
  std::span<const Row> rows_;
};

/// Gives each cell the end of its blocks, and removes the cells and rows that have none.
void keep_filled_cells(std::vector<Row>& rows, std::size_t end) {
  for (Row& row : rows | std::views::reverse) {
    for (PlacedCell& cell : row | std::views::reverse)
      cell.blocks.end = std::exchange(end, cell.blocks.first);
    std::erase_if(row, [](const PlacedCell& cell) { return cell.blocks.first == cell.blocks.end; });
  }
  std::erase_if(rows, [](const Row& row) { return row.empty(); });
}

/// Numbers the columns without those that are empty, and only there for spacing.
void close_up_columns(std::vector<Row>& rows) {
  std::vector<std::size_t> used;
  for (const PlacedCell& cell : rows | std::views::join) used.push_back(cell.column);
  std::ranges::sort(used);
  used.erase(std::ranges::unique(used).begin(), used.end());
  for (PlacedCell& cell : rows | std::views::join)
    cell.column = std::ranges::lower_bound(used, cell.column) - used.begin();
}

}  // namespace

void TableTracker::open_table() {
  mark_layout();
  tables_.emplace_back();
}

void TableTracker::mark_layout() {
  if (in_table()) tables_.back().is_layout = true;
}

void TableTracker::open_row() {
  if (!in_table()) return;
  tables_.back().rows.emplace_back();
  tables_.back().next_column = 0;
}

void TableTracker::open_cell(const DocumentBuilder& builder, Cell cell) {
  if (!in_table() || tables_.back().is_layout) return;
  auto& [rows, column, taken_until, is_layout] = tables_.back();
  if (rows.empty()) open_row();
  while (column < taken_until.size() && taken_until[column] >= rows.size()) ++column;
  rows.back().push_back({{builder.so_far().blocks.size()}, column, cell.is_header});
  const std::size_t start = column++;
  if (start >= spanned_columns) return;
  column = start + std::clamp<std::size_t>(cell.columns, 1, spanned_columns - start);
  if (cell.rows <= 1) return;
  taken_until.resize(spanned_columns);
  for (std::size_t at = start; at < column; ++at) taken_until[at] = rows.size() + cell.rows - 1;
}

std::vector<TableTracker::BlockRange> TableTracker::close_table(DocumentBuilder& builder) {
  if (!in_table()) return {};
  Table table = std::move(tables_.back());
  tables_.pop_back();
  if (table.is_layout) return {};
  keep_filled_cells(table.rows, builder.so_far().blocks.size());
  const TableShape shape(builder.so_far(), table.rows);
  if (!shape.holds_data()) return {};
  const std::size_t header_rows = shape.header_rows();

  close_up_columns(table.rows);
  const std::size_t first = table.rows[0][0].blocks.first;
  const Document cells = builder.cut_from(first);
  std::vector<BlockRange> replaced;
  for (const Row& row : table.rows) {
    builder.start_block(replaced.size() < header_rows ? Kind::header : Kind::row);
    for (std::size_t column = 0; const PlacedCell& cell : row) {
      for (; column < cell.column; ++column) builder.next_cell();
      for (std::size_t at = cell.blocks.first; at < cell.blocks.end; ++at) {
        builder.break_line();
        builder.copy_text(cells, cells.blocks[at - first].span);
      }
    }
    replaced.push_back({row.front().blocks.first, row.back().blocks.end});
  }
  builder.start_block();
  return replaced;
}

}  // namespace zubda
