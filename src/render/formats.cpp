#include "render/formats.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/parse.hpp"
#include "render/csv.hpp"
#include "render/html.hpp"
#include "render/json.hpp"
#include "render/markdown.hpp"
#include "render/text.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

constexpr std::string_view html_media = "text/html; charset=utf-8";

std::string html_of(const Report& report) {
  return report.name.empty() ? render_html(report.summary, report.documents) : render_view(report);
}

std::string labelled_text(const Report& report) {
  Report labelled = report;
  labelled.style.labelled = true;
  return render_text(labelled);
}

constexpr auto output_formats = std::to_array<OutputFormat>({
    {"text", "text/plain; charset=utf-8", render_text},
    {"outline", "text/plain; charset=utf-8", labelled_text},
    {"json", "application/json", render_json},
    {"markdown", "text/markdown; charset=utf-8", render_markdown},
    {"csv", "text/csv; charset=utf-8", render_csv, false, csv_header},
    {"html", html_media, html_of, true, [] { return html_preamble("Summaries"); }},
    {"view", html_media, render_view, true},
    {"excerpts", html_media, render_excerpts},
});

}  // namespace

std::vector<std::string_view> output_format_names() {
  std::vector<std::string_view> names(output_formats.size());
  std::ranges::transform(output_formats, names.begin(), &OutputFormat::name);
  return names;
}

const OutputFormat& find_output_format(std::string_view name) {
  const auto* format = std::ranges::find(output_formats, ascii_lower(name), &OutputFormat::name);
  if (format != output_formats.end()) return *format;
  throw UsageError(fmt::format("unknown format \"{}\": choose from {}", name,
                               fmt::join(output_format_names(), ", ")));
}

}  // namespace zubda
