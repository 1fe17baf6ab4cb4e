#include "read/posts/csv.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <string>
#include <tuple>
#include <utility>

#include "base/unicode.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

/// As a separator or a quote, this means that there is none: text has no NUL.
constexpr char none = '\0';

struct Row {
  std::size_t filled() const {
    return std::ranges::count_if(cells,
                                 [](const std::string& cell) { return !trim(cell).empty(); });
  }

  /// From 1, as a spreadsheet shows it.
  std::size_t number = 1;
  /// None for a blank line.
  std::vector<std::string> cells{};
};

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
  std::vector<Row> next() {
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
    self.ready_.push_back(std::exchange(self.row_, Row{self.row_.number + 1}));
  }

  csv_parser parser_{};
  unsigned char finishing_options_;
  std::string_view rest_;
  Row row_;
  std::vector<Row> ready_;
  int line_end_ = 0;
  bool failed_ = false;
};

/// The first rows that hold anything.
std::vector<Row> top_rows(std::string_view text, char separator) {
  constexpr std::size_t enough = 20;
  std::vector<Row> top;
  RowReader reader(text, {separator});
  for (std::vector<Row> rows; top.size() < enough && !(rows = reader.next()).empty();) {
    for (Row& row : rows) {
      if (top.size() < enough && row.filled() > 0) top.push_back(std::move(row));
    }
  }
  return top;
}

/// A row that could be the header.
struct Header {
  /// Higher for the likelier.
  auto merit() const {
    return std::tuple(named.test(PostFields::text), named.count(), row.cells.size() > 1);
  }

  Row row;
  char separator;
  std::bitset<PostFields::count> named{};
  /// Whether it would pass for a header in a file that might as well hold a post a line.
  bool is_convincing = false;
};

Header weigh_header(std::span<const Row> top, std::size_t index, char separator,
                    const PostFields& fields) {
  const Row& row = top[index];
  Header header{row, row.cells.size() > 1 ? separator : none};
  for (const std::string& cell : row.cells) {
    if (const auto match = fields.match(cell)) header.named.set(match->field);
  }
  const auto is_as_wide = [&](const Row& each) { return each.cells.size() == row.cells.size(); };
  // Lines of prose may each have one comma by chance, but hardly two.
  const auto is_name = [&](const std::string& cell) {
    return std::ranges::count(cell, ' ') <= (row.cells.size() > 2 && top.size() > 2 ? 2 : 0);
  };
  const bool heads_columns =
      row.cells.size() > 1 && index + 1 < top.size() && is_as_wide(top[index + 1]);
  if (header.named.any()) {
    header.is_convincing = header.named.count() > 1 || heads_columns ||
                           (index == 0 && row.cells.size() == 1 && header.named[PostFields::text]);
  } else {
    header.is_convincing = heads_columns && index == 0 && std::ranges::all_of(top, is_as_wide) &&
                           std::ranges::all_of(row.cells, is_name);
  }
  return header;
}

std::optional<Header> find_header(std::string_view text, const PostFields& fields) {
  std::optional<Header> best;
  for (const char separator : {'\t', ';', ','}) {
    const std::vector<Row> top = top_rows(text, separator);
    std::size_t widest_above = 0;
    for (std::size_t i = 0; i < top.size(); ++i) {
      Header header = weigh_header(top, i, separator, fields);
      // A title is narrower than the header below it; a row of data with a cell "tweet" is not.
      const bool may_be = header.named.count() > 1 || top[i].filled() > widest_above ||
                          (widest_above == 1 && header.named[PostFields::text]);
      widest_above = std::max(widest_above, top[i].filled());
      if (may_be && (!best || header.merit() > best->merit())) best = std::move(header);
    }
  }
  return best;
}

/// Turns the rows below a header into posts.
class Layout {
 public:
  Layout(const Row& header, const PostFields& fields) : names_(header.cells) {
    for (std::size_t index = 0; index < names_.size(); ++index) {
      if (const auto match = fields.match(names_[index])) {
        columns_[match->field].push_back({index, *match});
      }
    }
    std::vector<Column>& texts = columns_[PostFields::text];
    if (texts.empty()) fields.fail_for_no_text(names_);
    const auto is_vague = [](const Column& column) { return column.match.is_vague; };
    if (!std::ranges::all_of(texts, is_vague)) std::erase_if(texts, is_vague);
    for (std::vector<Column>& rivals : columns_) {
      std::ranges::stable_sort(rivals, {}, [](const Column& column) { return column.match.rank; });
      if (rivals.size() > 1) check_rivals(rivals[0], rivals[1]);
    }
  }

  Post post_of(Row row) const {
    if (std::any_of(row.cells.begin() + std::min(row.cells.size(), names_.size()), row.cells.end(),
                    [](const std::string& cell) { return !cell.empty(); })) {
      throw Error(
          fmt::format("{} cells under {} headings: put text that holds the separator in quotes",
                      row.cells.size(), names_.size()));
    }
    row.cells.resize(names_.size());
    Post post;
    for (const Column& column : columns_[PostFields::text]) {
      if (post.text.empty()) post.text = std::move(row.cells[column.index]);
    }
    for (const auto field : {PostFields::retweets, PostFields::followers, PostFields::grade}) {
      if (columns_[field].empty()) continue;
      const std::size_t index = columns_[field].front().index;
      set_number(post, field, names_[index], row.cells[index]);
    }
    return post;
  }

  const std::string& text_name() const { return names_[columns_[PostFields::text][0].index]; }

  /// Files that were joined end to end repeat their header.
  bool is_header(const Row& row) const { return names_.size() > 1 && row.cells == names_; }

 private:
  struct Column {
    std::size_t index;
    PostFields::Match match;
  };

  void check_rivals(const Column& first, const Column& second) const {
    const bool is_text = first.match.field == PostFields::text;
    const bool is_settled = !is_text || first.match.rank == PostFields::full_text_rank;
    if (is_settled && first.match.rank != second.match.rank) return;
    throw Error(fmt::format(R"(columns {} ("{}") and {} ("{}") could each be the {})",
                            first.index + 1, unwrap(names_[first.index]), second.index + 1,
                            unwrap(names_[second.index]),
                            is_text ? "text: name one with --column" : "same count: rename one"));
  }

  std::vector<std::string> names_;
  /// By field, the surest first.
  std::array<std::vector<Column>, PostFields::count> columns_;
};

/// Many exports leave quotes inside a cell as they are, and those with tabs quote nothing at all.
Dialect dialect_of(std::string_view text, char separator) {
  const Dialect standard{.separator = separator, .is_strict = true};
  RowReader reader(text, standard);
  while (!reader.next().empty()) {
  }
  if (!reader.failed()) return standard;
  return {.separator = separator, .quote = separator == '\t' || separator == none ? none : '"'};
}

/// With lax quoting, a cell that opens a quote and does not close it swallows the rows below.
bool may_have_swallowed_rows(const std::string& cell) {
  return cell.find('\n') != std::string::npos && cell.find('"') != std::string::npos;
}

PostTable read_rows(std::string_view text, const Header& header, const PostFields& fields) {
  constexpr std::string_view bad_quote =
      R"(a quote is not closed: put the whole cell in quotes, and write " inside it as "")";
  const Layout layout(header.row, fields);
  const Dialect dialect = dialect_of(text, header.separator);
  RowReader reader(text, dialect);
  std::vector<Post> posts;
  for (std::vector<Row> rows; !(rows = reader.next()).empty();) {
    for (Row& row : rows) {
      const std::size_t number = row.number;
      // In a table of one column, a blank line is an empty cell.
      const bool is_gap = row.cells.empty() && header.separator != none;
      if (number <= header.row.number || is_gap || layout.is_header(row)) continue;
      try {
        if (!dialect.is_strict && std::ranges::any_of(row.cells, may_have_swallowed_rows)) {
          throw Error(std::string(bad_quote));
        }
        posts.push_back(layout.post_of(std::move(row)));
      } catch (const Error& error) {
        throw Error(fmt::format("row {}: {}", number, error.what()));
      }
    }
  }
  if (reader.failed()) throw Error(fmt::format("row {}: {}", reader.row_number(), bad_quote));
  return {.posts = std::move(posts), .columns = header.row.cells, .column = layout.text_name()};
}

}  // namespace

std::optional<PostTable> read_csv_posts(std::string_view text, const PostFields& fields,
                                        bool must_be_table) {
  const std::optional<Header> header = find_header(text, fields);
  if (!must_be_table && !(header && header->is_convincing)) return std::nullopt;
  if (!header) fields.fail_for_no_text({});
  return read_rows(text, *header, fields);
}

}  // namespace zubda
