#include "read/posts/csv.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

#include "base/unicode.hpp"
#include "read/posts/grid.hpp"
#include "read/posts/prose.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

/// As a separator or a quote, this means that there is none: text has no NUL.
constexpr char none = '\0';
/// No title and header are longer.
constexpr std::size_t opening_bytes = std::size_t{1} << 16;

struct Dialect {
  char separator;
  char quote = '"';
  bool is_strict = false;
};

/// Splits text into rows with libcsv, a few at a time.
class RowReader {
 public:
  RowReader(std::string_view text, Dialect dialect) : rest_(text) {
    constexpr std::size_t buffer_step = std::size_t{1} << 16;
    csv_init(&parser_, CSV_REPALL_NL | CSV_STRICT_FINI | CSV_STRICT * dialect.is_strict);
    csv_set_delim(&parser_, dialect.separator);
    csv_set_quote(&parser_, dialect.quote);
    csv_set_blk_size(&parser_, buffer_step);
    // libcsv looks at this option only together with CSV_STRICT.
    finishing_options_ = csv_get_opts(&parser_) | CSV_STRICT;
  }
  ~RowReader() { csv_free(&parser_); }
  RowReader(const RowReader&) = delete;
  RowReader& operator=(const RowReader&) = delete;

  /// None at the end, or at a misplaced quote.
  std::vector<GridRow> next() {
    constexpr std::size_t piece_bytes = 4096;
    while (ready_.empty() && !rest_.empty() && !failed_) {
      const std::string_view piece = rest_.substr(0, piece_bytes);
      rest_.remove_prefix(piece.size());
      failed_ =
          csv_parse(&parser_, piece.data(), piece.size(), on_cell, on_row, this) < piece.size();
      if (failed_ || !rest_.empty()) continue;
      csv_set_opts(&parser_, finishing_options_);
      failed_ = csv_fini(&parser_, on_cell, on_row, this) != 0;
    }
    return std::exchange(ready_, {});
  }

  bool failed() const { return failed_; }
  std::size_t row_number() const { return row_.number; }

 private:
  static void on_cell(void* bytes, std::size_t size, void* reader) {
    // A spreadsheet has no more. Any past them run into the last.
    constexpr std::size_t most_cells = 16384;
    std::vector<std::string>& cells = static_cast<RowReader*>(reader)->row_.cells;
    if (cells.size() < most_cells) cells.emplace_back();
    if (size > 0) cells.back().append(static_cast<const char*>(bytes), size);
  }

  static void on_row(int line_end, void* reader) {
    auto& self = *static_cast<RowReader*>(reader);
    const bool follows_return = std::exchange(self.line_end_, line_end) == '\r';
    if (follows_return && line_end == '\n' && self.row_.cells.empty()) return;
    self.ready_.push_back(std::exchange(self.row_, GridRow{self.row_.number + 1}));
  }

  csv_parser parser_{};
  unsigned char finishing_options_;
  std::string_view rest_;
  GridRow row_;
  std::vector<GridRow> ready_;
  int line_end_ = 0;
  bool failed_ = false;
};

/// Many exports leave quotes inside a cell as they are, and those with tabs quote nothing at all.
Dialect dialect_of(std::string_view text, char separator) {
  const Dialect standard{.separator = separator, .is_strict = true};
  if (text.find('"') == std::string_view::npos) return standard;
  RowReader reader(text, standard);
  while (!reader.next().empty()) {
  }
  if (!reader.failed()) return standard;
  return {.separator = separator, .quote = separator == '\t' || separator == none ? none : '"'};
}

/// The first rows that hold anything.
std::vector<GridRow> top_rows(std::string_view text, Dialect dialect) {
  std::vector<GridRow> top;
  RowReader reader(text, dialect);
  for (std::vector<GridRow> rows; top.size() < sampled_rows && !(rows = reader.next()).empty();) {
    for (GridRow& row : rows) {
      if (top.size() == sampled_rows || row.filled() == 0) continue;
      // libcsv has dropped the spaces, so the text is asked.
      const auto is_followed_by = [&](const std::string& gap) {
        return text.substr(0, opening_bytes).find(row.cells[0] + gap) != std::string_view::npos;
      };
      row.is_spaced = row.cells.size() > 1 && !row.cells[0].empty() && dialect.separator != '\t' &&
                      (is_followed_by({dialect.separator, ' '}) ||
                       is_followed_by({' ', dialect.separator, ' '}));
      top.push_back(std::move(row));
    }
  }
  return top;
}

/// How the top of the text reads with one separator.
class Reading {
 public:
  Reading(std::string_view text, char separator, const PostFields& fields) : separator_(separator) {
    const std::vector<GridRow> top = top_rows(text, {separator});
    header_ = find_header(top, fields);
    const auto rows = std::span(top).subspan(header_.rows_taken);
    rows_ = rows.size();
    width_ = has_header() || rows.empty() ? header_.row.cells.size() : rows[0].cells.size();
    rows_as_wide_ =
        std::ranges::count_if(rows, [&](const GridRow& row) { return row.cells.size() == width_; });
    is_spaced_ =
        has_header() ? header_.row.is_spaced : std::ranges::any_of(rows, &GridRow::is_spaced);
  }

  /// Higher for the likelier.
  auto merit() const {
    return std::tuple(header_.named.test(PostFields::text), header_.named.count(), has_columns(),
                      has_columns() ? rows_as_wide_ : 0, has_header(), width_);
  }

  char separator() const { return has_columns() ? separator_ : none; }

  /// Whether it would pass for a table in a file that might as well hold a post a line.
  bool is_convincing() const {
    const bool is_first = header_.rows_taken == 1;
    if (width_ == 1) return is_first && header_.has_sure_text;
    if (!has_header() || !has_columns()) return false;
    if (header_.named.count() > 1) return !is_spaced_ || holds_names(header_.row);
    if (header_.named.none()) return is_first && rows_as_wide_ == rows_ && rows_ > 0;
    if (is_spaced_) return is_first && header_.has_sure_text && rows_as_wide_ == rows_;
    return 2 * rows_as_wide_ > rows_;
  }

 private:
  bool has_header() const { return header_.rows_taken > 0; }

  /// Lines of prose may each have one comma by chance, but a space follows it.
  bool has_columns() const {
    if (width_ < 2) return false;
    if (header_.named.any()) return true;
    if (!has_header()) return !is_spaced_ && rows_as_wide_ == rows_ && rows_ > 1;
    const bool has_names = holds_names(header_.row);
    if (is_spaced_) return has_names && width_ > 2 && rows_as_wide_ == rows_;
    return has_names || 2 * rows_as_wide_ > rows_;
  }

  char separator_;
  GridHeader header_;
  std::size_t width_;
  std::size_t rows_;
  std::size_t rows_as_wide_;
  bool is_spaced_;
};

/// Excel's first line "sep=;", which is taken off the text.
std::optional<char> take_declared_separator(std::string_view& text) {
  constexpr std::string_view key = "sep=";
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  if (line.size() != key.size() + 1 || !line.starts_with(key)) return std::nullopt;
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line.back();
}

/// A post that opens a quote and another that closes one make a valid cell of all between them.
bool looks_like_rows(const std::string& cell, char separator, std::size_t width) {
  const std::size_t line_ends = std::ranges::count(cell, '\n');
  if (line_ends == 0 || width < 2) return false;
  std::size_t separators = 0;
  for (std::size_t at = 0; at + 1 < cell.size(); ++at)
    separators += cell[at] == separator && cell[at + 1] != ' ' && cell[at + 1] != '\n' ? 1 : 0;
  return separators >= line_ends * (width - 1);
}

/// With lax quoting, a cell that opens a quote and does not close it swallows the rows below.
bool may_have_swallowed_rows(const std::string& cell) {
  return cell.find('\n') != std::string::npos && cell.find('"') != std::string::npos;
}

[[noreturn]] void fail_for_quote(std::size_t row) {
  throw Error(fmt::format(
      R"(row {}: a quote is not closed: put the whole cell in quotes, and write " inside it as "")",
      row));
}

/// Refuses or notes a row that may have lost text to its neighbours, or taken theirs.
void check_shape(const GridRow& row, Dialect dialect, GridPosts& posts) {
  const std::size_t width = posts.width();
  const auto any_cell = [&](const auto& test) { return std::ranges::any_of(row.cells, test); };
  if (!dialect.is_strict && any_cell(may_have_swallowed_rows)) fail_for_quote(row.number);
  if (std::any_of(row.cells.begin() + std::min(row.cells.size(), width), row.cells.end(),
                  [](const std::string& cell) { return !cell.empty(); })) {
    throw Error(fmt::format(
        "row {}: {} cells under {} headings: put text that holds the separator in quotes",
        row.number, row.cells.size(), width));
  }
  const auto note = [&](std::string_view what) {
    posts.list().note(what, fmt::format("row {}", row.number));
  };
  if (row.cells.size() < width && row.filled() > 0)
    note("fewer cells than headings, as when a post has a line break and no quotes");
  if (any_cell([&](const auto& cell) { return looks_like_rows(cell, dialect.separator, width); }))
    note("quotes make one cell of lines that look like rows");
}

PostTable read_rows(std::string_view text, char separator, const PostFields& fields) {
  const Dialect dialect = dialect_of(text, separator);
  const std::vector<GridRow> top = top_rows(text, dialect);
  GridPosts posts(top, find_header(top, fields), fields);
  RowReader reader(text, dialect);
  for (std::vector<GridRow> rows; !(rows = reader.next()).empty();) {
    for (GridRow& row : rows) {
      // In a table of one column, a blank line is an empty cell.
      const bool is_gap = row.cells.empty() && separator != none;
      if (is_gap || !posts.is_post(row)) continue;
      check_shape(row, dialect, posts);
      posts.add(std::move(row));
    }
  }
  if (reader.failed()) fail_for_quote(reader.row_number());
  return std::move(posts).finish();
}

}  // namespace

std::optional<PostTable> read_csv_posts(std::string_view text, const PostFields& fields,
                                        bool must_be_table) {
  if (const auto declared = take_declared_separator(text))
    return read_rows(text, *declared, fields);
  std::vector<Reading> readings;
  for (const char separator : {'\t', ';', ',', '|'}) readings.emplace_back(text, separator, fields);
  const Reading& best = *std::ranges::max_element(readings, {}, &Reading::merit);
  if (!must_be_table && !best.is_convincing()) return std::nullopt;
  return read_rows(text, best.separator(), fields);
}

}  // namespace zubda
