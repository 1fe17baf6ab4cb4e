#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/json_writer.hpp"
#include "zubda/evaluate.hpp"

namespace zubda {

/// A table for each measure, with a method a line.
std::string render_evaluation_text(const Evaluation& evaluation);
/// A row for each method, measure and statistic.
std::string render_evaluation_csv(const Evaluation& evaluation);
/// One page that needs no other file, with a plot and a table for each measure.
std::string render_evaluation_html(const Evaluation& evaluation);
void write_evaluation(JsonWriter& writer, const Evaluation& evaluation);

/// What the text and the page both show of one measure.
struct MeasureTable {
  std::string measure;
  /// The index, in each method's estimates, of the one whose interval and test are shown.
  std::size_t headline = 0;
  /// The heads of the columns, and then a row for each method, with its name first.
  std::vector<std::vector<std::string>> rows;
};

std::vector<MeasureTable> measure_tables(const Evaluation& evaluation);
/// What was evaluated, in a line.
std::string evaluation_title(const Evaluation& evaluation);
/// How to read the tables, a sentence each.
std::vector<std::string> evaluation_notes(const Evaluation& evaluation);

}  // namespace zubda
