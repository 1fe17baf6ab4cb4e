#include <algorithm>
#include <cmath>
#include <utility>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "read/print/blocks.hpp"
#include "read/print/hyphens.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

/// How far back the line above is looked for.
constexpr std::size_t nearby_lines = 64;

/// The place is that of its first line, as wide as its widest.
struct TableCell : Placed {
  std::string text;
  const PageLine* first;
  const PageLine* last;
};

using TableRow = std::vector<TableCell>;

/// Joins the lines of each cell.
class CellJoiner {
 public:
  explicit CellJoiner(std::span<const PageLine> lines) : lines_(lines), tiers_(lines.size()) {
    for (std::size_t start = 0, end = 1; start < lines.size(); start = end++) {
      while (end < lines.size() && is_beside(lines[end - 1], lines[end])) ++end;
      const auto is_figure_line = [](const PageLine& line) { return is_amount(line.text); };
      const TierFacts facts{end - start,
                            std::ranges::any_of(lines.subspan(start, end - start), is_figure_line)};
      std::fill(tiers_.begin() + start, tiers_.begin() + end, facts);
    }
  }

  std::vector<TableCell> join(const Hyphenation& hyphenation) const {
    std::vector<TableCell> cells;
    std::vector<std::size_t> cell_of(lines_.size());
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const PageLine& line = lines_[at];
      const std::size_t above = line_above(at);
      if (above == at || cells[cell_of[above]].last != &lines_[above] || !wraps(above, at)) {
        cell_of[at] = cells.size();
        cells.push_back({line, line.text, &line, &line});
        continue;
      }
      TableCell& cell = cells[cell_of[at] = cell_of[above]];
      cell.text.resize(cell.text.size() - cell.last->text.size());
      cell.text += hyphenation.before(cell.last->text, line.text) + line.text;
      cell.left = std::min(cell.left, line.left);
      cell.right = std::max(cell.right, line.right);
      cell.last = &line;
    }
    return cells;
  }

 private:
  /// Of the lines at a line's height.
  struct TierFacts {
    std::size_t lines = 0;
    bool has_amount = false;
  };

  /// Or `at` itself.
  std::size_t line_above(std::size_t at) const {
    for (std::size_t above = at; above-- > at - std::min(at, nearby_lines);)
      if (lines_[above].gap_to(lines_[at]) < 0) return above;
    return at;
  }

  /// Whether the next line's first word would have made this one the widest of its column.
  bool is_full(std::size_t at, const PageLine& next) const {
    const PageLine& line = lines_[at];
    const std::size_t start = at - std::min(at, nearby_lines);
    return std::ranges::none_of(
        lines_.subspan(start, std::min(2 * nearby_lines, lines_.size() - start)),
        [&](const PageLine& other) {
          return other.gap_to(line) < 0 &&
                 other.width() > line.width() + next.first_word_width() + 2 * line.size();
        });
  }

  bool wraps(std::size_t above, std::size_t at) const {
    const PageLine& upper = lines_[above];
    const PageLine& line = lines_[at];
    if (line.baseline - upper.baseline > 1.45F * line.size() || line.type.bold != upper.type.bold ||
        is_figure(upper.text) || (tiers_[above].has_amount && tiers_[at].has_amount)) {
      return false;
    }
    // Most programs draw a cell to its end before the next.
    const bool is_drawn_next = line.drawn == upper.drawn + 1;
    if (is_lower(char_at(line.text, 0)))
      return is_drawn_next || tiers_[at].lines < tiers_[above].lines;
    return is_drawn_next && !upper.text.ends_with(':') && is_full(above, line);
  }

  std::span<const PageLine> lines_;
  std::vector<TierFacts> tiers_;
};

std::vector<TableRow> group_into_rows(std::vector<TableCell> cells) {
  std::vector<TableRow> rows;
  float bottom = 0;
  for (TableCell& cell : cells) {
    const auto is_above = [&](const TableCell& other) { return other.gap_to(cell) < 0; };
    if (rows.empty() || cell.top() > bottom - 0.2F * cell.size() ||
        rows.back().size() >= nearby_lines || std::ranges::any_of(rows.back(), is_above)) {
      rows.emplace_back();
      bottom = cell.bottom();
    }
    bottom = std::max(bottom, cell.last->bottom());
    rows.back().push_back(std::move(cell));
  }
  for (TableRow& row : rows) std::ranges::stable_sort(row, {}, &TableCell::left);
  return rows;
}

/// Of the rows that have most cells, and of a column of labels that those lack.
std::vector<Placed> find_columns(std::span<const TableRow> rows) {
  const TableRow& fullest = *std::ranges::max_element(rows, {}, &TableRow::size);
  std::vector<Placed> columns(fullest.begin(), fullest.end());
  for (const TableRow& row : rows) {
    for (std::size_t at = 0; row.size() == columns.size() && at < row.size(); ++at) {
      const bool fits = (at == 0 || row[at].left > columns[at - 1].right) &&
                        (at + 1 == row.size() || row[at].right < columns[at + 1].left);
      if (!fits) continue;
      columns[at].left = std::min(columns[at].left, row[at].left);
      columns[at].right = std::max(columns[at].right, row[at].right);
    }
  }
  // A column that the fullest rows leave empty.
  for (const TableRow& row : rows) {
    for (const TableCell& cell : row) {
      const auto after = std::ranges::upper_bound(columns, cell.left, {}, &Placed::right);
      const bool is_new = after == columns.end() || after->left > cell.right;
      if (is_new && row.size() > 1 && columns.size() < nearby_lines) columns.insert(after, cell);
    }
  }
  return columns;
}

std::size_t nearest_column(const Placed& cell, std::span<const Placed> columns) {
  const auto distance = [&](const Placed& column) {
    return std::max(cell.left, column.left) - std::min(cell.right, column.right);
  };
  return std::ranges::min_element(columns, {}, distance) - columns.begin();
}

std::vector<std::string> place_in_columns(const TableRow& row, std::span<const Placed> columns) {
  std::vector<std::string> texts;
  for (const TableCell& cell : row) {
    // A long label may reach far into the next columns.
    const bool is_label = texts.empty() && cell.left < columns[0].right;
    texts.resize(std::max(texts.size(), is_label ? 0 : nearest_column(cell, columns)));
    texts.push_back(cell.text);
  }
  return texts;
}

/// The columns that a name stands over: the most, of those nearer to it than to the other names of
/// its row, that it is centred on.
std::pair<std::size_t, std::size_t> named_columns(const TableRow& row, std::size_t name,
                                                  std::span<const Placed> columns) {
  const TableCell& cell = row[name];
  const auto is_ours = [&](std::size_t column) {
    const auto distance = [&](const Placed& other) {
      return std::abs(other.center() - columns[column].center());
    };
    return column > 0 && &*std::ranges::min_element(row, {}, distance) == &cell;
  };
  const std::size_t nearest = nearest_column(cell, columns);
  std::pair best(nearest, nearest);
  for (std::size_t first = nearest; is_ours(first); --first) {
    for (std::size_t last = nearest; last < columns.size() && is_ours(last); ++last) {
      const float center = (columns[first].left + columns[last].right) / 2;
      if (std::abs(center - cell.center()) < 2 * cell.size() &&
          last - first > best.second - best.first) {
        best = {first, last};
      }
    }
  }
  return best;
}

std::vector<std::string> column_names(std::span<const TableRow> rows,
                                      std::span<const Placed> columns) {
  std::vector<std::string> names(columns.size());
  for (const TableRow& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at) {
      const auto [first, last] = named_columns(row, at, columns);
      for (std::size_t column = first; column <= last; ++column)
        (names[column] += names[column].empty() ? "" : " ") += row[at].text;
    }
  }
  return names;
}

bool has_amount(const TableRow& row) {
  return std::ranges::any_of(row, [](const TableCell& cell) { return is_amount(cell.text); });
}

/// How many rows from the top name the columns.
std::size_t count_header_rows(std::span<const TableRow> rows, float labels_end) {
  constexpr std::size_t most_rows = 6;
  const auto is_bold = [](const TableRow& row) {
    return std::ranges::all_of(row, [](const TableCell& cell) { return cell.type.bold; });
  };
  const auto is_unlabelled = [&](const TableRow& row) { return row[0].left > labels_end; };
  std::size_t count = 0;
  bool has_label = false;
  for (; count < std::min(rows.size() - 1, most_rows) && !has_amount(rows[count]); ++count) {
    const TableRow& row = rows[count];
    if (is_unlabelled(row)) continue;
    // One row may name the column of labels too. It stands out, or stands over figures.
    const auto below = rows.subspan(count + 1, std::min<std::size_t>(3, rows.size() - count - 1));
    const bool heads_rows = is_bold(row) ? !std::ranges::all_of(below, is_bold) ||
                                               std::ranges::any_of(below, has_amount)
                                         : has_amount(below[0]) && !row[0].text.ends_with(':');
    if (row.size() == 1 || !heads_rows || std::exchange(has_label, true)) break;
  }
  return count;
}

/// Whether new column names begin here, below rows of figures.
bool opens_table(std::span<const TableRow> rows, std::size_t at, float labels_end) {
  const TableCell& cell = rows[at][0];
  const bool is_set_apart = cell.top() - rows[at - 1][0].last->bottom() > cell.size() / 2;
  return has_amount(rows[at - 1]) && !has_amount(rows[at]) && is_set_apart && rows[at].size() > 1 &&
         (cell.left > labels_end || rows[at].back().type.bold);
}

/// Halfway from the labels' edge to the next column.
float end_of_labels(std::span<const TableRow> rows) {
  const TableRow& row = *std::ranges::min_element(
      rows, {}, [](const TableRow& cells) { return std::pair(cells.size() == 1, cells[0].left); });
  return (row[0].left + (row.size() > 1 ? row[1].left : row[0].right)) / 2;
}

void add_rows(std::span<const TableRow> rows, std::vector<PageBlock>& blocks) {
  const std::size_t header_rows = count_header_rows(rows, end_of_labels(rows));
  const std::vector<Placed> columns = find_columns(rows.subspan(header_rows));
  const bool has_header = header_rows > 0 && columns.size() > 1;
  if (has_header) {
    blocks.push_back(
        {Block::Kind::header, {*rows[0][0].first}, column_names(rows.first(header_rows), columns)});
  }
  for (const TableRow& row : rows.subspan(has_header ? header_rows : 0))
    blocks.push_back({Block::Kind::row, {*row[0].first}, place_in_columns(row, columns)});
}

}  // namespace

std::vector<PageBlock> read_table(std::span<const PageLine> lines, const Hyphenation& hyphenation) {
  const std::vector<TableRow> rows = group_into_rows(CellJoiner(lines).join(hyphenation));
  const float labels_end = end_of_labels(rows);
  std::vector<PageBlock> blocks;
  for (std::size_t start = 0, end = 1; start < rows.size(); start = end++) {
    while (end < rows.size() && !opens_table(rows, end, labels_end)) ++end;
    add_rows(std::span(rows).subspan(start, end - start), blocks);
  }
  return blocks;
}

}  // namespace zubda
