#include <algorithm>
#include <optional>
#include <tuple>

#include "base/char_class.hpp"
#include "base/punctuation.hpp"
#include "base/unicode.hpp"
#include "read/posts/grid.hpp"
#include "read/posts/prose.hpp"

namespace zubda {
namespace {

/// No title and notes take more rows.
constexpr std::size_t deepest_header = 20;

/// A number, a date or a time.
bool is_figure(std::string_view cell) {
  cell = trim(cell);
  return is_digit(char_at(cell, cell.starts_with('-') ? 1 : 0)) && count_prose_words(cell) < 2;
}

bool is_name(const std::string& cell) {
  constexpr std::size_t most_words = 3;
  return count_prose_words(cell) <= most_words && !is_closed(cell);
}

GridHeader header_at(std::span<const GridRow> top, std::size_t index, const PostFields& fields) {
  GridHeader header{.row = top[index], .rows_taken = index + 1};
  for (const std::string& cell : header.row.cells) {
    const auto match = fields.match(cell);
    if (!match) continue;
    header.named.set(match->field);
    header.has_sure_text |=
        match->field == PostFields::text && (!match->is_vague || fields.has_column());
  }
  return header;
}

/// A title is narrower than the header below it; a row of data with a cell "tweet" is not.
bool may_lie_below(const GridHeader& header, std::span<const GridRow> above) {
  if (above.empty() || header.named.count() > 1) return true;
  const GridRow& row = header.row;
  const std::size_t widest = std::ranges::max(above, {}, &GridRow::filled).filled();
  if (row.filled() > widest)
    return !is_figure(row.cells.front()) && (header.has_sure_text || !row.is_spaced);
  return widest == 1 && (header.has_sure_text || row.number > above.back().number + 1);
}

std::optional<GridHeader> named_header(std::span<const GridRow> top, const PostFields& fields) {
  const auto merit = [](const GridHeader& header) {
    return std::tuple(header.named.test(PostFields::text), header.named.count(),
                      header.row.filled() > 1);
  };
  std::optional<GridHeader> best;
  for (std::size_t index = 0; index < std::min(top.size(), deepest_header); ++index) {
    GridHeader header = header_at(top, index, fields);
    if (header.named.any() && may_lie_below(header, top.first(index)) &&
        (!best || merit(header) > merit(*best))) {
      best = std::move(header);
    }
  }
  return best;
}

/// How many of the rows have a cell in this column that passes the test.
std::size_t count_cells(std::span<const GridRow> rows, std::size_t column, const auto& test) {
  return std::ranges::count_if(rows, [&](const GridRow& row) {
    return column < row.cells.size() && test(row.cells[column]);
  });
}

/// Whether the row is of another kind than those below it. A survey's headings are questions.
bool differs_from(const GridRow& row, std::span<const GridRow> below) {
  if (std::ranges::any_of(row.cells, is_figure)) return false;
  bool are_headings = true;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::string& cell = row.cells[column];
    if (trim(cell).empty()) continue;
    if (2 * count_cells(below, column, is_figure) > below.size()) return true;
    are_headings &= (is_name(cell) || is_one_of(final_mark(cell), U"?؟？:")) &&
                    count_cells(below, column, [&](const auto& each) { return each == cell; }) == 0;
  }
  return are_headings;
}

/// Above a single column, only a name such as "Review" or "review_text" is surely no post.
bool heads_list(const GridRow& row) {
  return std::ranges::any_of(row.cells, [](const std::string& cell) {
    return is_name(cell) && suggests_prose(cell) &&
           (trim(cell).find(' ') == std::string_view::npos || name_key(cell).ends_with("text"));
  });
}

std::optional<std::size_t> unnamed_header(std::span<const GridRow> top) {
  // Past these, a row that looks like a header is more likely a post.
  constexpr std::size_t most_notes = 3;
  std::vector<std::size_t> widths(top.size());
  std::ranges::transform(top, widths.begin(), &GridRow::filled);
  std::ranges::sort(widths);
  const std::size_t usual_width = widths[widths.size() / 2];
  std::size_t notes = 0;
  for (std::size_t index = 0; index < std::min(top.size(), deepest_header); ++index) {
    const GridRow& row = top[index];
    if (row.filled() == 1) {
      const bool is_on_top =
          index < 2 || (index < most_notes && row.number > top[index - 1].number + 1);
      if (usual_width == 1 && is_on_top && heads_list(row)) return index;
    } else if (2 * row.filled() > usual_width) {
      if ((notes == 0 || holds_names(row)) && differs_from(row, top.subspan(index + 1)))
        return index;
      if (++notes > most_notes || !holds_names(row)) break;
    }
  }
  return std::nullopt;
}

}  // namespace

std::size_t GridRow::filled() const {
  return std::ranges::count_if(cells, [](const std::string& cell) { return !trim(cell).empty(); });
}

bool holds_names(const GridRow& row) { return std::ranges::all_of(row.cells, is_name); }

GridHeader find_header(std::span<const GridRow> top, const PostFields& fields) {
  if (top.empty()) return {};
  if (auto header = named_header(top, fields)) return std::move(*header);
  const auto index = unnamed_header(top);
  return index ? GridHeader{.row = top[*index], .rows_taken = *index + 1} : GridHeader{};
}

}  // namespace zubda
