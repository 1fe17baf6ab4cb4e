#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/fold.hpp"
#include "base/unicode.hpp"
#include "read/posts/prose.hpp"
#include "read/workbook/workbook.hpp"

namespace zubda {

SheetPosts::SheetPosts(const PostFields& fields, std::string asked)
    : fields_(fields), asked_(std::move(asked)) {
  if (find_invalid_utf8(asked_)) throw UsageError("the name of the sheet is not valid UTF-8");
}

bool SheetPosts::start_sheet(std::string name, bool is_hidden) {
  end_sheet();
  names_.push_back(name);
  sheet_.name = std::move(name);
  if (asked_.empty()) return !is_hidden;
  // A name counts before a number, for a sheet may be called "2".
  const auto is_asked = [&](const std::string& each) {
    return fold(trim(each)) == fold(trim(asked_));
  };
  if (is_asked(sheet_.name)) {
    best_ = {};
    filled_.clear();
    return true;
  }
  return asked_ == std::to_string(names_.size()) && std::ranges::none_of(names_, is_asked);
}

void SheetPosts::count_cells(std::size_t cells) {
  cells_ += cells;
  if (cells_ > max_workbook_cells)
    throw Error(fmt::format("has more than the limit of {} cells: split it", max_workbook_cells));
}

void SheetPosts::add_row(GridRow row) {
  // Names, dates and codes are shorter, and only settle a tie.
  constexpr std::size_t shortest_prose = 30;
  count_cells(row.cells.size());
  if (std::ranges::all_of(row.cells, [](const std::string& cell) { return trim(cell).empty(); }))
    return;
  check_rows(row.number);
  for (const std::string& cell : row.cells)
    sheet_.prose_bytes +=
        cell.size() >= shortest_prose && !cell.starts_with("http") ? cell.size() : 0;
  ++sheet_.prose_bytes;
  if (sheet_.posts || !sheet_.fault.empty()) return add_post(std::move(row));
  sheet_.top.push_back(std::move(row));
  if (sheet_.top.size() == sampled_rows) read_top();
}

void SheetPosts::read_top() {
  std::vector<GridRow> top = std::exchange(sheet_.top, {});
  GridHeader header = find_header(top, fields_);
  sheet_.last_row = header.row.number;
  // A row ends with its last filled cell, and a column may lack a heading.
  if (header.rows_taken > 0) {
    for (const GridRow& row : top)
      header.row.cells.resize(std::max(header.row.cells.size(), row.cells.size()));
  }
  try {
    sheet_.posts.emplace(top, std::move(header), fields_);
  } catch (const ColumnError& error) {
    sheet_.fault = error.what();
    sheet_.columns = error.columns;
  } catch (const Error& error) {
    sheet_.fault = error.what();
  }
  for (GridRow& row : top) add_post(std::move(row));
}

void SheetPosts::add_post(GridRow row) {
  if (!sheet_.posts || !sheet_.fault.empty() || row.number <= sheet_.last_row) return;
  // Blank rows keep their places, so that a post's index leads to its row.
  count_cells(row.number - sheet_.last_row - 1);
  try {
    while (++sheet_.last_row < row.number) sheet_.posts->list().add({});
    if (sheet_.posts->is_post(row)) sheet_.posts->add(std::move(row));
  } catch (const Error& error) {
    sheet_.fault = error.what();
  }
}

void SheetPosts::end_sheet() {
  if (!sheet_.top.empty()) read_top();
  if (sheet_.prose_bytes > 0) filled_.push_back(sheet_.name);
  // With a column named, the sheets that lack it are not meant.
  const auto merit = [&](const Sheet& sheet) {
    return std::pair(fields_.has_column() && sheet.posts, sheet.prose_bytes);
  };
  if (merit(sheet_) > merit(best_)) best_ = std::move(sheet_);
  sheet_ = {};
}

PostTable SheetPosts::finish() && {
  end_sheet();
  if (filled_.empty()) {
    throw Error(asked_.empty() ? "there are no posts: its visible sheets are empty"
                               : fmt::format("no sheet {} with any rows: found {}", cited(asked_),
                                             cited_list(names_)));
  }
  filled_.erase(std::ranges::find(filled_, best_.name));
  const std::string others =
      filled_.empty() ? "" : fmt::format("; --sheet names another: {}", cited_list(filled_));
  if (!best_.posts || !best_.fault.empty()) {
    const std::string message =
        fmt::format("sheet {}: {}{}", cited(best_.name), best_.fault, others);
    if (!best_.columns.empty()) throw ColumnError(message, best_.columns);
    throw Error(message);
  }
  if (!others.empty())
    best_.posts->list().warn(fmt::format("only sheet {} is read{}", cited(best_.name), others));
  for (std::string& warning : best_.warnings) best_.posts->list().warn(std::move(warning));
  return std::move(*best_.posts).finish();
}

}  // namespace zubda
