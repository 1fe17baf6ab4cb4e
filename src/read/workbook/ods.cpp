#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/parse.hpp"
#include "read/builder.hpp"
#include "read/html/references.hpp"
#include "read/workbook/workbook.hpp"

namespace zubda {
namespace {

/// How often a row, a cell or a space stands. Any count past the limits is refused by them.
std::size_t repeats_of(std::string_view attribute) {
  constexpr double most = 1e9;
  return attribute.empty() ? 1 : std::clamp(parse_number(attribute).value_or(1), 1.0, most);
}

class Spreadsheet : public MarkupHandler {
 public:
  explicit Spreadsheet(SheetPosts& sheets) : sheets_(sheets) {}

  void open(const Tag& tag) override {
    ++depth_;
    if (depth_ >= skipped_depth_) return;
    if (is_in_cell_) return open_in_cell(tag);
    if (tag.name == "table-cell" || tag.name == "covered-table-cell") {
      is_in_cell_ = true;
      cell_depth_ = depth_;
      paragraphs_ = 0;
      cell_repeats_ = repeats_of(tag["number-columns-repeated"]);
      // What is shown may be rounded.
      const bool is_number = tag["value-type"] == "float";
      cell_ = tag[is_number ? "value" : "string-value"];
      if (!is_number && !cell_.empty()) cell_ = resolve_references(cell_);
      has_value_ = !cell_.empty();
    } else if (tag.name == "table-row") {
      row_repeats_ = repeats_of(tag["number-rows-repeated"]);
      column_ = 0;
    } else if (tag.name == "table") {
      rows_ = 0;
      const bool is_hidden = hidden_styles_.contains(std::string(tag["style-name"]));
      if (!sheets_.start_sheet(resolve_references(tag["name"]), is_hidden)) skipped_depth_ = depth_;
    } else if (tag.name == "shapes" || tag.name == "dde-links" || tag.name == "tracked-changes") {
      skipped_depth_ = depth_;
    } else {
      open_style(tag);
    }
  }

  void text(std::string_view text) override {
    if (is_in_cell_ && depth_ > cell_depth_ && depth_ < skipped_depth_)
      cell_ += depth_ >= raised_depth_ ? raised(text) : text;
  }

  void close(std::string_view name) override {
    const std::size_t depth = depth_--;
    if (depth == raised_depth_) raised_depth_ = never;
    if (depth >= skipped_depth_) {
      if (depth == skipped_depth_) skipped_depth_ = never;
    } else if (is_in_cell_) {
      if (depth == cell_depth_) close_cell();
    } else if (name == "table-row") {
      close_row();
    }
  }

 private:
  static constexpr std::size_t never = -1;

  void open_style(const Tag& tag) {
    if (tag.name == "style") style_ = tag["name"];
    if (tag.name == "table-properties" && tag["display"] == "false") hidden_styles_.insert(style_);
    if (tag.name != "text-properties") return;
    // "super", or by how much, as in "33% 58%".
    const std::string_view position = tag["text-position"];
    if (position.starts_with("super") ||
        parse_number(position.substr(0, position.find('%'))).value_or(0) > 0) {
      raised_styles_.insert(style_);
    }
  }

  void open_in_cell(const Tag& tag) {
    if (depth_ == cell_depth_ + 1) {
      // All else is a comment or a drawing that is anchored here.
      if (has_value_ || (tag.name != "p" && tag.name != "h")) {
        skipped_depth_ = depth_;
      } else if (paragraphs_++ > 0) {
        cell_ += '\n';
      }
    } else if (tag.name == "s") {
      const std::size_t spaces = repeats_of(tag["c"]);
      sheets_.count_bytes(spaces);
      cell_.append(spaces, ' ');
    } else if (tag.name == "tab" || tag.name == "line-break") {
      cell_ += tag.name == "tab" ? '\t' : '\n';
    } else if (tag.name == "span" && raised_styles_.contains(std::string(tag["style-name"]))) {
      raised_depth_ = std::min(raised_depth_, depth_);
    }
  }

  void close_cell() {
    is_in_cell_ = false;
    const std::size_t first = std::exchange(column_, column_ + cell_repeats_);
    // Empty cells are repeated to the sheet's edge.
    if (cell_.empty()) return;
    if (column_ > max_sheet_columns)
      throw Error(fmt::format("has more than the limit of {} columns", max_sheet_columns));
    row_bytes_ += cell_.size() * cell_repeats_;
    sheets_.count_bytes(cell_.size() * cell_repeats_);
    cells_.resize(first);
    cells_.resize(column_ - 1, cell_);
    cells_.push_back(std::move(cell_));
  }

  void close_row() {
    const std::size_t first = std::exchange(rows_, rows_ + row_repeats_) + 1;
    const std::size_t bytes = std::exchange(row_bytes_, 0);
    if (cells_.empty()) return;
    check_rows(rows_);
    sheets_.count_bytes(bytes * (row_repeats_ - 1));
    for (std::size_t number = first; number < rows_; ++number) sheets_.add_row({number, cells_});
    const std::size_t width = cells_.size();
    sheets_.add_row({rows_, std::exchange(cells_, {})});
    cells_.reserve(width);
  }

  SheetPosts& sheets_;
  std::string style_;
  absl::flat_hash_set<std::string> hidden_styles_;
  absl::flat_hash_set<std::string> raised_styles_;
  std::size_t depth_ = 0;
  std::size_t skipped_depth_ = never;
  std::size_t raised_depth_ = never;

  std::size_t rows_ = 0;
  std::size_t row_repeats_ = 1;
  std::size_t row_bytes_ = 0;
  std::vector<std::string> cells_;
  std::size_t column_ = 0;

  bool is_in_cell_ = false;
  bool has_value_ = false;
  std::size_t cell_depth_ = 0;
  std::size_t cell_repeats_ = 1;
  std::size_t paragraphs_ = 0;
  std::string cell_;
};

}  // namespace

void read_ods(const ZipArchive& archive, SheetPosts& sheets) {
  Spreadsheet spreadsheet(sheets);
  if (!archive.parse_part("content.xml", spreadsheet))
    throw Error("not an OpenDocument spreadsheet: it has no content");
}

}  // namespace zubda
