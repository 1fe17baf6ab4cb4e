#include "render/markdown.hpp"

#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/unicode.hpp"
#include "render/digest.hpp"
#include "render/outline.hpp"
#include "render/text.hpp"

namespace zubda {
namespace {

/// One line that stays text in CommonMark, and in GitHub's tables, mathematics and bare links.
std::string escape_markdown(std::string_view text) {
  constexpr std::string_view markup = "\\`*_[]<>&~|#$@";
  const std::string line = printable_line(trim(text));
  // A list begins with a dash or a plus, or with digits and then a stop or a bracket.
  const std::size_t after_digits = line.find_first_not_of("0123456789");
  const std::string_view list_marks = after_digits == 0 ? "-+" : ".)";
  std::string escaped;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool opens_list = at == after_digits && list_marks.find(line[at]) != std::string::npos;
    const bool opens_link = line.compare(at, 3, "://") == 0 ||
                            (line[at] == '.' && std::string_view(escaped).ends_with("www"));
    if (opens_list || opens_link || markup.find(line[at]) != std::string::npos) escaped += '\\';
    escaped += line[at];
  }
  return escaped;
}

/// Indented, which no fence inside it can end.
std::string as_code(std::string_view fenced) {
  const std::string text = printable(fenced);
  std::vector<std::string> lines = absl::StrSplit(text, '\n');
  const auto is_fence = [](std::string_view line) {
    return trim(line).starts_with("```") || trim(line).starts_with("~~~");
  };
  if (lines.size() > 2 && is_fence(lines.front()) && is_fence(lines.back())) {
    lines = {lines.begin() + 1, lines.end() - 1};
  }
  return fmt::format("    {}\n", fmt::join(lines, "\n      "));
}

std::string item_of(const SummarySentence& sentence, const Report& report) {
  std::string out = "- ";
  if (sentence.code) {
    out += as_code(sentence.text) + "\n ";
  } else {
    out += escape_markdown(turn_of(sentence) + sentence.text) + (sentence.truncated ? "…" : "");
  }
  if (is_answer(sentence)) out += " **(answer)**";
  const bool with_source =
      needs_sources(report) || (report.name.empty() && report.summary.groups.empty());
  if (const std::string cited = citation(sentence, report.summary, with_source); !cited.empty()) {
    out += fmt::format(" *({})*", escape_markdown(cited));
  }
  if (const std::size_t copies = sentence.copies.value_or(0); copies > 0) {
    out += fmt::format(" *(+{} similar)*", copies);
  }
  if (sentence.translation) out += fmt::format("\n  > {}", escape_markdown(*sentence.translation));
  return out + '\n';
}

std::string markdown_of(const LeftOut& left_out) {
  std::string out = left_out.heading.empty() ? "" : fmt::format("\n**{}**\n\n", left_out.heading);
  for (const std::string& line : left_out.lines)
    out += fmt::format("- {}\n", escape_markdown(line));
  return out;
}

}  // namespace

std::string render_markdown(const Report& report) {
  const Summary& summary = report.summary;
  const std::string_view heading = report.name.empty() ? summary.title : report.name;
  std::string out = heading.empty() ? "" : fmt::format("# {}\n\n", escape_markdown(heading));
  for (const auto& [group, sentences] : answers_first(outline_of(summary))) {
    if (group != nullptr && group->label != summary.title) {
      out += fmt::format("{}## {}\n\n", out.empty() || out.ends_with("\n\n") ? "" : "\n",
                         escape_markdown(heading_of(*group, summary)));
    }
    const SummarySentence* previous = nullptr;
    for (const SummarySentence* sentence : sentences) {
      if (opens_table(*sentence, previous))
        out += fmt::format("- **{}**\n", escape_markdown(sentence->header.value_or("")));
      out += item_of(*sentence, report);
      previous = sentence;
    }
    const std::string sources = group != nullptr ? sources_of(*group, report) : "";
    if (!sources.empty()) out += fmt::format("\n{}\n", escape_markdown(sources));
  }
  out += markdown_of(left_out_of(summary));
  return report.name.empty() ? out : out + '\n';
}

}  // namespace zubda
