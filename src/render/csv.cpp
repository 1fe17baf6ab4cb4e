#include "render/csv.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "render/outline.hpp"
#include "render/text.hpp"

namespace zubda {
namespace {

/// Without it, Excel reads UTF-8 in the system's code page.
constexpr std::string_view byte_order_mark = "\uFEFF";

bool opens_formula(std::string_view text) {
  constexpr std::u32string_view signs = U"=+-@＝＋－＠";
  return signs.find(char_at(trim(text), 0)) != signs.npos || text.starts_with('\t');
}

/// Quoted as in RFC 4180, with an apostrophe before what could be run as a formula.
std::string csv_cell(std::string_view raw) {
  const std::string text = printable(raw);
  std::string cell = opens_formula(text) ? "\"'" : "\"";
  for (const char byte : text) {
    if (byte == '"') cell += '"';
    // A spreadsheet that expects semicolons overlooks the quotes, and starts a cell here.
    if (byte == '=' && std::string_view(";\t\n").find(cell.back()) != text.npos) cell += '\'';
    cell += byte;
  }
  return cell + '"';
}

std::string number_from_one(std::optional<std::size_t> index) {
  return index ? std::to_string(*index + 1) : "";
}

std::string label_cell(const Summary& summary, std::optional<std::size_t> group) {
  return group && *group < summary.groups.size() ? csv_cell(summary.groups[*group].label) : "";
}

/// Blank posts have their rows too, so that the columns can be pasted beside the original table.
std::string rows_of_posts(const Report& report) {
  const Summary& summary = report.summary;
  std::vector<std::optional<std::size_t>> themes(report.documents.size());
  for (std::size_t t = 0; t < summary.groups.size(); ++t) {
    for (const std::size_t post : summary.groups[t].members) themes.at(post) = t;
  }
  std::vector<bool> is_typical(themes.size());
  for (const SummarySentence& post : summary.sentences)
    is_typical.at(post.document) = post.selected;
  std::string out = fmt::format("{}post,theme,label,typical,text\r\n", byte_order_mark);
  for (std::size_t post = 0; post < themes.size(); ++post) {
    out += fmt::format("{},{},{},{:d},{}\r\n", post + 1, number_from_one(themes[post]),
                       label_cell(summary, themes[post]), static_cast<bool>(is_typical[post]),
                       csv_cell(report.documents[post].text));
  }
  return out;
}

}  // namespace

std::string csv_header() {
  return fmt::format("{}document,source,page,group,label,score,selected,text,translation\r\n",
                     byte_order_mark);
}

std::string render_csv(const Report& report) {
  const Summary& summary = report.summary;
  if (is_of_posts(summary) && !summary.groups.empty()) return rows_of_posts(report);
  std::string out = report.name.empty() ? csv_header() : "";
  for (const SummarySentence& sentence : summary.sentences) {
    out += fmt::format("{},{},{},{},{},{:.6g},{:d},{},{}\r\n", sentence.document + 1,
                       csv_cell(sentence.source.empty() ? report.name : sentence.source),
                       sentence.page ? std::to_string(*sentence.page) : "",
                       number_from_one(sentence.group), label_cell(summary, sentence.group),
                       sentence.score, sentence.selected, csv_cell(sentence.text),
                       csv_cell(sentence.translation.value_or("")));
  }
  return out;
}

}  // namespace zubda
