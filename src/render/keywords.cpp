#include "render/keywords.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/text.hpp"

namespace zubda {

std::string render_keywords(std::span<const Keyword> keywords) {
  std::string out;
  for (const Keyword& keyword : keywords) {
    std::string text = printable_line(keyword.text);
    std::ranges::replace(text, '\t', ' ');
    out += fmt::format("{}\t{:.3f}\n", text, keyword.score);
  }
  return out;
}

void write_keywords(JsonWriter& writer, std::span<const Keyword> keywords, std::string_view id) {
  writer.begin_object();
  if (!id.empty()) writer.key("id").raw(id);
  writer.key("keywords").begin_array();
  for (const Keyword& keyword : keywords) {
    writer.begin_object().field("text", keyword.text).field("score", keyword.score);
    writer.field("count", keyword.count).field("document", keyword.document);
    writer.field("start", keyword.start).field("end", keyword.end).end_object();
  }
  writer.end_array().end_object();
}

}  // namespace zubda
