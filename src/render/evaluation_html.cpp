#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"
#include "render/escape.hpp"
#include "render/evaluation.hpp"

namespace zubda {
namespace {

constexpr std::string_view head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --page: #f7f6f2; --card: #fff; --ink: #20242a; --soft: #626a75;
  --rule: #e3e2dc; --mark: #2563b8; --best: #b4540a; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14171b; --card: #1d2127; --ink: #e6e8eb; --soft: #9aa3af;
    --rule: #323842; --mark: #7fb2f5; --best: #f5b45f; }
}
body { margin: 0 auto; padding: 2rem 1rem; max-width: 48rem; background: var(--page);
  color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.6rem; overflow-wrap: anywhere; }
h2 { margin: 0 0 .5rem; font-size: 1.1rem; }
h2 span, p, thead { color: var(--soft); font-weight: 400; }
section { margin: 1.25rem 0; padding: 1.25rem; background: var(--card); overflow-x: auto;
  border: 1px solid var(--rule); border-radius: .6rem; break-inside: avoid; }
svg { display: block; width: 100%; min-width: 30rem; font-size: 14px; }
svg text { fill: var(--ink); dominant-baseline: central; }
.axis line { stroke: var(--rule); }
.axis text { fill: var(--soft); font-size: 12px; text-anchor: middle; }
.row { color: var(--mark); }
.row.best { color: var(--best); }
.row.oracle { color: var(--soft); }
.row line { stroke: currentColor; stroke-width: 7; stroke-linecap: round; opacity: .35; }
.row circle { fill: currentColor; }
.row text { text-anchor: end; }
table { width: 100%; margin-top: .75rem; border-collapse: collapse; font-size: .875rem;
  font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .5rem; text-align: right; white-space: nowrap; font-weight: inherit; }
th:first-child { text-align: left; }
tbody tr { border-top: 1px solid var(--rule); }
tr.best { font-weight: 650; }
tr.oracle { color: var(--soft); }
</style>
)";

constexpr double plot_width = 720;
constexpr double row_height = 28;
constexpr double margin = 24;

/// Round ticks that cover some values, laid out from `left` to the plot's right margin.
struct Axis {
  Axis(double low, double high, double left_edge) : left(left_edge) {
    constexpr double most_steps = 7;
    for (const double round : {0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2}) {
      step = round;
      first = std::floor(low / step);
      steps = std::max(1.0, std::ceil(high / step) - first);
      if (steps <= most_steps) break;
    }
  }

  double x(double value) const {
    return left + (value / step - first) / steps * (plot_width - margin - left);
  }

  double left;
  double step = 0;
  /// The first tick, and the number after it, in steps.
  double first = 0;
  double steps = 0;
};

/// For each method, the style of its row.
std::vector<std::string_view> row_classes(const Evaluation& evaluation, std::size_t column) {
  double best = 0;
  for (const MethodResult& method : evaluation.methods) {
    if (method.method != "oracle") best = std::max(best, method.estimates[column].mean);
  }
  std::vector<std::string_view> classes;
  for (const MethodResult& method : evaluation.methods) {
    const std::string_view rank = method.estimates[column].mean == best ? "best" : "other";
    classes.push_back(method.method == "oracle" ? "oracle" : rank);
  }
  return classes;
}

Axis axis_for(const Evaluation& evaluation, std::size_t column) {
  constexpr double char_width = 8;
  double low = 1;
  double high = 0;
  double labels = 0;
  for (const MethodResult& method : evaluation.methods) {
    low = std::min(low, method.estimates[column].low);
    high = std::max(high, method.estimates[column].high);
    labels = std::max(labels, char_width * count_chars(method.method));
  }
  return {low, high, std::min(labels, plot_width / 2) + margin};
}

std::string plot(const Evaluation& evaluation, const MeasureTable& table) {
  const Axis axis = axis_for(evaluation, table.headline);
  const double bottom = row_height * evaluation.methods.size();
  std::string svg = fmt::format(
      R"(<svg viewBox="0 0 {} {}" role="img" aria-label="Each method's mean and interval, as in the table"><g class="axis">)",
      plot_width, bottom + margin);
  for (int tick = 0; tick <= axis.steps; ++tick) {
    const double value = (axis.first + tick) * axis.step;
    svg += fmt::format(
        R"(<line x1="{0:.1f}" x2="{0:.1f}" y2="{1}"/><text x="{0:.1f}" y="{2}">{3:.{4}f}</text>)",
        axis.x(value), bottom, bottom + margin / 2, value, axis.step < 0.01 ? 3 : 2);
  }
  svg += "</g>\n";
  const std::vector<std::string_view> classes = row_classes(evaluation, table.headline);
  for (std::size_t m = 0; m < classes.size(); ++m) {
    const Estimate& estimate = evaluation.methods[m].estimates[table.headline];
    svg +=
        fmt::format(R"svg(<g class="row {}" transform="translate(0 {})"><text x="{}">{}</text>)svg"
                    R"(<line x1="{:.1f}" x2="{:.1f}"/><circle cx="{:.1f}" r="5.5"/></g>)"
                    "\n",
                    classes[m], row_height * (m + 0.5), axis.left - margin / 2,
                    escape_html(evaluation.methods[m].method), axis.x(estimate.low),
                    axis.x(estimate.high), axis.x(estimate.mean));
  }
  return svg + "</svg>\n";
}

std::string figures(const Evaluation& evaluation, const MeasureTable& table) {
  std::string html = "<table><thead><tr>";
  for (const std::string& name : table.rows.front()) {
    html += fmt::format(R"(<th scope="col">{}</th>)", escape_html(name));
  }
  html += "</tr></thead><tbody>\n";
  const std::vector<std::string_view> classes = row_classes(evaluation, table.headline);
  for (std::size_t m = 0; m < classes.size(); ++m) {
    const std::span<const std::string> row = table.rows[m + 1];
    html +=
        fmt::format(R"(<tr class="{}"><th scope="row">{}</th>)", classes[m], escape_html(row[0]));
    for (const std::string& cell : row.subspan(1))
      html += fmt::format("<td>{}</td>", escape_html(cell));
    html += "</tr>\n";
  }
  return html + "</tbody></table>\n";
}

}  // namespace

std::string render_evaluation_html(const Evaluation& evaluation) {
  std::string page = fmt::format("{0}<title>{1}</title>\n<h1>{1}</h1>\n<p>", head,
                                 escape_html(evaluation_title(evaluation)));
  for (const std::string& note : evaluation_notes(evaluation)) page += escape_html(note) + '\n';
  page += "</p>\n";
  for (const MeasureTable& table : measure_tables(evaluation)) {
    page +=
        fmt::format("<section><h2>{} <span>{}, with 95% intervals</span></h2>\n{}{}</section>\n",
                    table.measure, evaluation.methods.front().estimates[table.headline].statistic,
                    plot(evaluation, table), figures(evaluation, table));
  }
  return page + "</html>\n";
}

}  // namespace zubda
