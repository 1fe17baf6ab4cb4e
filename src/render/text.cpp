#include "render/text.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "render/digest.hpp"
#include "render/outline.hpp"

namespace zubda {
namespace {

std::string lines_of(const SummarySentence& sentence, const Report& report) {
  const OutputStyle style = report.style;
  std::string out =
      style.all ? fmt::format("{} {:.4f}\t", sentence.selected ? '*' : ' ', sentence.score) : "";
  if (style.labelled) out += printable_line(turn_of(sentence));
  out += sentence.code ? printable(sentence.text) : printable_line(sentence.text);
  std::string cited;
  if (style.labelled) {
    cited = citation(sentence, report.summary, needs_sources(report));
  } else if (needs_sources(report)) {
    cited = citation({.source = sentence.source, .page = sentence.page}, report.summary, true);
  }
  if (!cited.empty())
    out += fmt::format("{}[{}]", sentence.code ? '\n' : ' ', printable_line(cited));
  if (const std::size_t copies = sentence.copies.value_or(0); copies > 0) {
    out += fmt::format(" [+{} similar]", copies);
  }
  out += '\n';
  if (sentence.translation) out += fmt::format("  → {}\n", printable_line(*sentence.translation));
  for (const auto& [name, value] : sentence.features) {
    out += fmt::format("    {:<24}{:.4g}\n", name, value);
  }
  return out;
}

std::string text_of(const LeftOut& left_out) {
  std::string out = left_out.heading.empty() ? "" : fmt::format("\n{}\n", left_out.heading);
  for (const std::string& line : left_out.lines) out += fmt::format("  {}\n", printable_line(line));
  return out;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t at = next;
    UChar32 code = 0;
    U8_NEXT(text.data(), next, text.size(), code);
    const bool is_control = code < ' ' || (code >= 0x7F && code <= 0x9F);
    if (code >= 0 && is_line_break(code)) {
      if (text.substr(at, 2) != "\r\n") shown += '\n';
    } else {
      shown += is_control && code != '\t' ? "\uFFFD" : text.substr(at, next - at);
    }
  }
  return shown;
}

std::string printable_line(std::string_view text) { return unwrap(printable(text)); }

std::string render_text(const Report& report) {
  const Summary& summary = report.summary;
  const bool labelled = report.style.labelled;
  std::string out =
      report.name.empty() ? "" : fmt::format("==> {} <==\n", printable_line(report.name));
  const std::size_t top = out.size();
  if (labelled && !summary.groups.empty() && !summary.title.empty()) {
    out += fmt::format("# {}\n", printable_line(summary.title));
  }
  for (const auto& [group, sentences] : outline_of(summary, report.style.all)) {
    if (labelled && group != nullptr && group->label != summary.title) {
      out += fmt::format("{}## {}\n", out.size() == top ? "" : "\n",
                         printable_line(heading_of(*group, summary)));
    }
    const SummarySentence* previous = nullptr;
    for (const SummarySentence* sentence : sentences) {
      if (opens_table(*sentence, previous))
        out += printable_line(sentence->header.value_or("")) + '\n';
      out += lines_of(*sentence, report);
      previous = sentence;
    }
    const std::string sources = labelled && group != nullptr ? sources_of(*group, report) : "";
    if (!sources.empty()) out += printable_line(sources) + '\n';
  }
  if (labelled && !report.style.all) out += text_of(left_out_of(summary));
  return report.name.empty() ? out : out + '\n';
}

}  // namespace zubda
