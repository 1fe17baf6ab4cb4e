#include "render/text.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include "base/char_class.hpp"
#include "base/unicode.hpp"

namespace zubda {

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

std::string citation(const SummarySentence& sentence, bool with_source) {
  std::string cited = with_source ? sentence.source : "";
  if (sentence.page) cited += fmt::format("{}p. {}", cited.empty() ? "" : ", ", *sentence.page);
  return cited;
}

std::string render_text(const Summary& summary, TextStyle style) {
  std::string out;
  for (const SummarySentence& sentence : summary.sentences) {
    if (style.all) out += fmt::format("{} {:.4f}\t", sentence.selected ? '*' : ' ', sentence.score);
    out += printable_line(sentence.text);
    if (style.with_sources) out += fmt::format(" [{}]", printable_line(citation(sentence, true)));
    if (const std::size_t copies = sentence.copies.value_or(0); copies > 0) {
      out += fmt::format(" [+{} similar]", copies);
    }
    out += '\n';
    if (sentence.translation) out += fmt::format("  → {}\n", printable_line(*sentence.translation));
    for (const auto& [name, value] : sentence.features) {
      out += fmt::format("    {:<24}{:.4g}\n", name, value);
    }
  }
  return out;
}

}  // namespace zubda
