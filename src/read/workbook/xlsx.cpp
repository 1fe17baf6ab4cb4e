#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/unicode.hpp"
#include "read/builder.hpp"
#include "read/html/references.hpp"
#include "read/package.hpp"
#include "read/workbook/workbook.hpp"

namespace zubda {
namespace {

std::optional<std::size_t> whole_number(std::string_view digits, int base = 10) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number, base);
  return error == std::errc() && end == digits.end() ? std::optional(number) : std::nullopt;
}

/// Characters that XML cannot hold are written as in _x000D_, in UTF-16 (section 22.9.2.19).
void append_unescaped(std::string& out, std::string_view text) {
  constexpr std::size_t length = 7;
  const auto unit_at = [&](std::size_t at) {
    const std::string_view escape = text.substr(at, length);
    const bool is_escape =
        escape.size() == length && escape.starts_with("_x") && escape.back() == '_';
    return is_escape ? whole_number(escape.substr(2, 4), 16) : std::nullopt;
  };
  for (std::size_t at = 0; (at = text.find("_x")) != std::string_view::npos;) {
    const auto unit = unit_at(at);
    out += text.substr(0, unit ? at : at + 1);
    std::size_t end = at + (unit ? length : 1);
    const std::size_t next = unit ? unit_at(end).value_or(0) : 0;
    if (unit && (*unit & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
      append_char(out, 0x10000 + ((*unit & 0x3FF) << 10) + (next & 0x3FF));
      end += length;
    } else if (unit) {
      append_char(out, *unit == 0 || (*unit & 0xF800) == 0xD800 ? U'\uFFFD' : *unit);
    }
    text.remove_prefix(end);
  }
  out += text;
}

/// A shared or inline string: runs of text, and perhaps a guide to their pronunciation.
class RichText {
 public:
  void open(const Tag& tag) {
    if (tag.name == "t") is_in_text_ = !is_in_guide_;
    if (tag.name == "rPh") is_in_guide_ = true;
    if (tag.name == "vertAlign") is_raised_ = tag["val"] == "superscript";
  }

  void close(std::string_view name) {
    is_in_text_ = false;
    if (name == "rPh") is_in_guide_ = false;
    if (name == "r") is_raised_ = false;
  }

  void text(std::string_view text) {
    if (is_in_text_) append_unescaped(text_, is_raised_ ? raised(text) : text);
  }

  std::string take() { return std::exchange(text_, {}); }

 private:
  std::string text_;
  bool is_in_text_ = false;
  bool is_in_guide_ = false;
  bool is_raised_ = false;
};

class SharedStrings : public MarkupHandler {
 public:
  void open(const Tag& tag) override { string_.open(tag); }
  void text(std::string_view text) override { string_.text(text); }
  void close(std::string_view name) override {
    string_.close(name);
    if (name != "si") return;
    all_ += string_.take();
    ends_.push_back(all_.size());
  }

  std::string_view at(std::string_view written_index) const {
    const auto index = whole_number(trim(written_index));
    if (!index || *index >= ends_.size()) throw Error("damaged: a cell's text is missing");
    const std::size_t start = *index == 0 ? 0 : ends_[*index - 1];
    return std::string_view(all_).substr(start, ends_[*index] - start);
  }

 private:
  RichText string_;
  std::string all_;
  std::vector<std::size_t> ends_;
};

class Worksheet : public MarkupHandler {
 public:
  Worksheet(const SharedStrings& strings, SheetPosts& sheets)
      : strings_(strings), sheets_(sheets) {}

  void open(const Tag& tag) override {
    if (tag.name == "c") {
      open_cell(tag);
    } else if (tag.name == "v") {
      is_in_value_ = true;
    } else if (tag.name == "row") {
      const std::size_t number = whole_number(tag["r"]).value_or(row_.number + 1);
      if (number <= row_.number) throw Error("damaged: its rows are out of order");
      row_ = {.number = number};
      row_.cells.reserve(width_);
      column_ = 0;
    } else if (tag.name == "f") {
      has_formula_ = true;
    } else {
      inline_.open(tag);
    }
  }

  void text(std::string_view text) override {
    if (!is_in_value_) return inline_.text(text);
    if (!is_shared_) return append_unescaped(value_, text);
    value_ = strings_.at(text);
  }

  void close(std::string_view name) override {
    if (name == "v") {
      is_in_value_ = false;
    } else if (name == "c") {
      close_cell();
    } else if (name == "row") {
      width_ = row_.cells.size();
      sheets_.add_row({row_.number, std::exchange(row_.cells, {})});
    } else {
      inline_.close(name);
    }
  }

 private:
  /// A cell's place, as in "AB12", may be left out if it follows the one before.
  void open_cell(const Tag& tag) {
    constexpr std::size_t letters = 26;
    std::size_t column = 0;
    for (const char letter : tag["r"]) {
      if (!absl::ascii_isupper(letter) || column > max_sheet_columns) break;
      column = column * letters + (letter - 'A' + 1);
    }
    column_ = column > 0 ? column : column_ + 1;
    if (column_ > max_sheet_columns)
      throw Error(fmt::format("has more than the limit of {} columns", max_sheet_columns));
    const std::string_view type = tag["t"];
    is_shared_ = type == "s";
    may_be_empty_ = type == "str";
    has_formula_ = false;
  }

  void close_cell() {
    if (value_.empty()) value_ = inline_.take();
    if (value_.empty() && has_formula_ && !may_be_empty_ && !std::exchange(has_warned_, true)) {
      sheets_.warn(
          fmt::format("row {} has a formula without a result; open the workbook and save it again",
                      row_.number));
    }
    if (value_.empty() || column_ == 0) return;
    sheets_.count_bytes(value_.size());
    if (row_.cells.size() < column_) row_.cells.resize(column_);
    row_.cells[column_ - 1] = std::exchange(value_, {});
  }

  const SharedStrings& strings_;
  SheetPosts& sheets_;
  GridRow row_{.number = 0};
  std::size_t width_ = 0;
  /// From 1.
  std::size_t column_ = 0;
  RichText inline_;
  std::string value_;
  bool is_in_value_ = false;
  bool is_shared_ = false;
  bool has_formula_ = false;
  bool may_be_empty_ = false;
  bool has_warned_ = false;
};

struct SheetList : MarkupHandler {
  struct Entry {
    std::string name;
    std::string relationship;
    bool is_hidden;
  };

  void open(const Tag& tag) override {
    if (tag.name != "sheet") return;
    entries.push_back({resolve_references(tag["name"]), std::string(tag["id"]),
                       tag["state"] == "hidden" || tag["state"] == "veryHidden"});
  }

  std::vector<Entry> entries;
};

}  // namespace

void read_xlsx(const ZipArchive& archive, SheetPosts& sheets) {
  const std::string workbook = main_part(archive);
  if (workbook.ends_with(".bin")) throw Error("a binary workbook (.xlsb); save it as .xlsx");
  SheetList list;
  if (!archive.parse_part(workbook, list) || list.entries.empty())
    throw Error("not an Excel workbook: it lists no sheets");
  const std::vector<Relationship> links = relationships_of(archive, workbook);
  absl::flat_hash_map<std::string, std::string> parts;
  for (const Relationship& link : links) parts.emplace(link.id, link.part);
  SharedStrings strings;
  archive.parse_part(part_of_type(links, "sharedStrings"), strings);
  for (const SheetList::Entry& entry : list.entries) {
    if (!sheets.start_sheet(entry.name, entry.is_hidden)) continue;
    Worksheet worksheet(strings, sheets);
    if (!archive.parse_part(parts[entry.relationship], worksheet))
      throw Error(fmt::format("damaged: sheet {} is missing", cited(entry.name)));
  }
}

}  // namespace zubda
