#include "render/csv.hpp"

#include <fmt/format.h>

#include "render/escape.hpp"
#include "render/outline.hpp"

namespace zubda {
namespace {

/// Without it, Excel reads UTF-8 in the system's code page.
constexpr std::string_view byte_order_mark = "\uFEFF";

/// Quotes tell a text from a number.
std::string text_cell(std::string_view text) {
  const std::string cell = csv_cell(text);
  return cell.starts_with('"') ? cell : '"' + cell + '"';
}

std::string number_from_one(std::optional<std::size_t> index) {
  return index ? std::to_string(*index + 1) : "";
}

std::string label_cell(const Summary& summary, std::optional<std::size_t> group) {
  return group && *group < summary.groups.size() ? text_cell(summary.groups[*group].label) : "";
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
                       text_cell(report.documents[post].text));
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
                       text_cell(sentence.source.empty() ? report.name : sentence.source),
                       sentence.page ? std::to_string(*sentence.page) : "",
                       number_from_one(sentence.group), label_cell(summary, sentence.group),
                       sentence.score, sentence.selected, text_cell(sentence.text),
                       text_cell(sentence.translation.value_or("")));
  }
  return out;
}

}  // namespace zubda
