#include "read/posts/json_values.hpp"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/punctuation.hpp"
#include "read/lines.hpp"
#include "read/posts/grid.hpp"
#include "read/posts/prose.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

/// Python writes an unknown count as NaN, which JSON does not have.
std::string with_nan_as_null(std::string_view text) {
  constexpr std::string_view nan = "NaN";
  if (text.find(nan) == std::string_view::npos) return std::string(text);
  std::string json;
  bool is_in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_in_string && text.substr(at).starts_with(nan)) {
      json += "null";
      at += nan.size() - 1;
      continue;
    }
    json += text[at];
    if (text[at] == '"') is_in_string = !is_in_string;
    if (text[at] == '\\' && at + 1 < text.size()) json += text[++at];
  }
  return json;
}

/// Either extension is given to either kind, so the first line decides: is it a whole value?
bool is_json_lines(std::string_view text, JsonParser& parser) {
  text = trim(text);
  const std::size_t line_end = text.find('\n');
  if (line_end == std::string_view::npos) return false;
  const std::string_view first = trim(text.substr(0, line_end));
  try {
    parser.parse(first);
    return true;
  } catch (const Error&) {
    // A broken first line is still a line, if an object follows where none could.
    return trim(text.substr(line_end)).starts_with('{') &&
           !is_one_of(char_before(first, first.size()), U"[,:");
  }
}

/// The cells of a list, or of an object with the rows' numbers as its keys.
std::vector<Json> cells_of_column(Json column) {
  if (column.is_array()) return column.array();
  if (!column.is_object()) return {};
  std::vector<Json> cells;
  for (const auto& [key, cell] : column.members()) {
    if (!std::ranges::all_of(key, absl::ascii_isdigit)) return {};
    cells.push_back(cell);
  }
  return cells;
}

}  // namespace

void for_each_json_value(std::string_view text,
                         const std::function<void(Json value, std::size_t line)>& visit) {
  JsonParser parser;
  const Lines lines{.text = with_nan_as_null(text)};
  if (!is_json_lines(lines.text, parser)) return visit(parser.parse(lines.text), 0);
  lines.for_each([&](std::string_view line, std::size_t number) {
    const auto parsed = [&] {
      try {
        return parser.parse(line);
      } catch (const Error& error) {
        throw Error(fmt::format("line {}: {}", number, error.what()));
      }
    };
    visit(parsed(), number);
  });
}

std::optional<PostTable> posts_of_columns(Json json, const PostFields& fields) {
  if (!json.is_object()) return std::nullopt;
  std::vector<GridRow> rows(1);
  for (const auto& [name, column] : json.members()) {
    const std::vector<Json> cells = cells_of_column(column);
    if (rows.size() == 1 && !cells.empty() && !cells[0].is_object()) {
      check_rows(cells.size());
      rows.resize(cells.size() + 1);
    }
    if (cells.empty() || cells.size() + 1 != rows.size()) return std::nullopt;
    rows[0].cells.emplace_back(name);
    for (std::size_t index = 1; const Json cell : cells) {
      rows[index].number = index + 1;
      rows[index++].cells.emplace_back(cell.is_string() ? cell.string()
                                       : cell.is_null() ? ""
                                                        : cell.dump());
    }
  }
  if (rows.size() == 1) return std::nullopt;
  const auto top = std::span(rows).first(std::min(rows.size(), sampled_rows));
  GridPosts posts(top, {.row = rows[0], .rows_taken = 1}, fields);
  for (GridRow& row : std::span(rows).subspan(1)) posts.add(std::move(row));
  return std::move(posts).finish();
}

}  // namespace zubda
