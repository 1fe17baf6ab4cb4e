#include "render/evaluation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "render/escape.hpp"
#include "render/text.hpp"

namespace zubda {
namespace {

std::string p_cell(std::optional<double> p) {
  constexpr double smallest_shown = 0.001;
  if (!p) return "-";
  return *p < smallest_shown ? "<0.001" : fmt::format("{:.3f}", *p);
}

/// Of the estimates from `first` up to `past`, which are those of one measure.
MeasureTable measure_table(const Evaluation& evaluation, std::size_t first, std::size_t past) {
  const std::vector<Estimate>& columns = evaluation.methods.front().estimates;
  const bool has_words = evaluation.methods.front().words > 0;
  MeasureTable table{.measure = columns[first].measure, .headline = first, .rows = {{"method"}}};
  std::vector<std::string>& heads = table.rows.front();
  for (std::size_t c = first; c < past; ++c) {
    heads.push_back(columns[c].statistic);
    if (columns[c].statistic == evaluation.statistic) table.headline = c;
  }
  heads.insert(heads.end(), {columns[table.headline].statistic + ", 95%", "p"});
  if (has_words) heads.emplace_back("words");
  for (const MethodResult& method : evaluation.methods) {
    std::vector<std::string>& row = table.rows.emplace_back(1, printable_line(method.method));
    for (std::size_t c = first; c < past; ++c) {
      row.push_back(fmt::format("{:.4f}", method.estimates[c].mean));
    }
    const Estimate& headline = method.estimates[table.headline];
    row.push_back(fmt::format("{:.4f} to {:.4f}", headline.low, headline.high));
    row.push_back(p_cell(headline.p));
    if (has_words) row.push_back(fmt::format("{:.0f}", method.words));
  }
  return table;
}

std::string aligned(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t c = 0; c < row.size(); ++c)
      widths[c] = std::max(widths[c], count_chars(row[c]));
  }
  std::string text;
  for (const auto& row : rows) {
    text += fmt::format("  {:<{}}", row.front(), widths.front());
    for (std::size_t c = 1; c < row.size(); ++c) text += fmt::format("  {:>{}}", row[c], widths[c]);
    text += '\n';
  }
  return text;
}

std::string methods_with(const Evaluation& evaluation, std::string_view model) {
  std::vector<std::string_view> names;
  for (const MethodResult& method : evaluation.methods) {
    if (method.model == model) names.emplace_back(method.method);
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

std::vector<MeasureTable> measure_tables(const Evaluation& evaluation) {
  const std::vector<Estimate>& columns = evaluation.methods.front().estimates;
  std::vector<MeasureTable> tables;
  for (std::size_t first = 0, past = 0; first < columns.size(); first = past) {
    while (past < columns.size() && columns[past].measure == columns[first].measure) ++past;
    tables.push_back(measure_table(evaluation, first, past));
  }
  return tables;
}

std::string evaluation_title(const Evaluation& evaluation) {
  return fmt::format("{}{}{} example{}", fmt::join(evaluation.corpora, ", "),
                     evaluation.corpora.empty() ? "" : ": ", evaluation.examples,
                     evaluation.examples == 1 ? "" : "s");
}

std::vector<std::string> evaluation_notes(const Evaluation& evaluation) {
  std::vector<std::string> notes = {
      fmt::format("Summaries are {}.", evaluation.length),
      fmt::format("Intervals are by bootstrap; p is of a paired randomization test against {}.",
                  evaluation.baseline)};
  if (const std::string names = methods_with(evaluation, "cross-validated"); !names.empty()) {
    notes.push_back(
        fmt::format("Trained by {}-fold cross-validation: {}.", evaluation.folds, names));
  }
  if (const std::string names = methods_with(evaluation, "built-in"); !names.empty()) {
    notes.push_back(
        fmt::format("Not trained here, and a built-in model may have seen these rows: {}.", names));
  }
  return notes;
}

std::string render_evaluation_text(const Evaluation& evaluation) {
  std::string text = printable_line(evaluation_title(evaluation)) + '\n';
  for (const MeasureTable& table : measure_tables(evaluation)) {
    text += fmt::format("\n{}\n{}", table.measure, aligned(table.rows));
  }
  text += '\n';
  for (const std::string& note : evaluation_notes(evaluation)) text += printable_line(note) + '\n';
  return text;
}

std::string render_evaluation_csv(const Evaluation& evaluation) {
  const std::string corpus = csv_cell(fmt::format("{}", fmt::join(evaluation.corpora, " ")));
  std::string csv = "corpus,examples,method,model,measure,statistic,mean,low,high,p\n";
  for (const MethodResult& method : evaluation.methods) {
    for (const Estimate& each : method.estimates) {
      csv +=
          fmt::format("{},{},{},{},{},{},{:.6f},{:.6f},{:.6f},{}\n", corpus, evaluation.examples,
                      csv_cell(method.method), method.model, each.measure, each.statistic,
                      each.mean, each.low, each.high, each.p ? fmt::format("{:.6f}", *each.p) : "");
    }
  }
  return csv;
}

void write_evaluation(JsonWriter& writer, const Evaluation& evaluation) {
  writer.begin_object().key("corpora").array(evaluation.corpora);
  writer.field("examples", evaluation.examples).field("length", evaluation.length);
  writer.field("folds", evaluation.folds).field("baseline", evaluation.baseline);
  writer.key("methods").begin_array();
  for (const MethodResult& method : evaluation.methods) {
    writer.begin_object().field("method", method.method);
    if (!method.model.empty()) writer.field("model", method.model);
    if (method.words > 0) writer.field("words", method.words);
    writer.key("scores").begin_object();
    std::string_view open_measure;
    for (const Estimate& each : method.estimates) {
      if (each.measure != open_measure) {
        if (!open_measure.empty()) writer.end_object();
        writer.key(each.measure).begin_object();
        open_measure = each.measure;
      }
      writer.key(each.statistic).begin_object().field("mean", each.mean);
      writer.field("low", each.low).field("high", each.high);
      if (each.p) writer.field("p", *each.p);
      writer.end_object();
    }
    writer.end_object().end_object().end_object();
  }
  writer.end_array().key("problems").array(evaluation.problems).end_object();
}

}  // namespace zubda
