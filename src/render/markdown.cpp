#include "render/markdown.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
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

}  // namespace

std::string render_markdown(const Summary& summary, bool with_sources, std::string_view name) {
  const std::string_view heading = name.empty() ? summary.title : name;
  std::string out = heading.empty() ? "" : fmt::format("# {}\n\n", escape_markdown(heading));
  for (const SummarySentence& sentence : summary.sentences) {
    if (!sentence.selected) continue;
    out += fmt::format("- {}{}", escape_markdown(sentence.text), sentence.truncated ? "…" : "");
    if (const std::string cited = citation(sentence, with_sources); !cited.empty()) {
      out += fmt::format(" *({})*", escape_markdown(cited));
    }
    if (const std::size_t copies = sentence.copies.value_or(0); copies > 0) {
      out += fmt::format(" *(+{} similar)*", copies);
    }
    if (sentence.translation)
      out += fmt::format("\n  > {}", escape_markdown(*sentence.translation));
    out += '\n';
  }
  return out;
}

}  // namespace zubda
