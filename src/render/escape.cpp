#include "render/escape.hpp"

#include <absl/strings/str_replace.h>

#include "base/unicode.hpp"
#include "render/text.hpp"

namespace zubda {
namespace {

/// Spreadsheets skip leading white space, and some take the full-width signs for the plain ones.
bool reads_as_formula(std::string_view cell) {
  return std::u32string_view(U"=+-@＝＋－＠").find(char_at(trim(cell), 0)) != std::u32string::npos;
}

}  // namespace

std::string escape_html(std::string_view text) {
  return absl::StrReplaceAll(
      printable(text),
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

std::string csv_cell(std::string_view text) {
  std::string cell = printable(text);
  if (reads_as_formula(cell)) cell.insert(0, 1, '\'');
  // Semicolons and tabs separate cells in some locales.
  if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) return cell;
  // A spreadsheet that expects those overlooks the quotes, and starts a cell after one.
  return '"' +
         absl::StrReplaceAll(cell,
                             {{"\"", "\"\""}, {";=", ";'="}, {"\t=", "\t'="}, {"\n=", "\n'="}}) +
         '"';
}

}  // namespace zubda
