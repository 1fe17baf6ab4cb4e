#include "render/json.hpp"

#include <array>

namespace zubda {
namespace {

void write_sentence(JsonWriter& writer, const SummarySentence& sentence, bool all) {
  writer.begin_object().field("document", sentence.document);
  writer.field("start", sentence.start).field("end", sentence.end);
  writer.field("text", sentence.text).field("score", sentence.score);
  if (all) writer.field("selected", sentence.selected);
  if (sentence.truncated) writer.field("truncated", true);
  if (!sentence.source.empty()) writer.field("source", sentence.source);
  if (sentence.page) writer.field("page", *sentence.page);
  if (sentence.copies) writer.field("copies", *sentence.copies);
  if (sentence.translation) writer.field("translation", *sentence.translation);
  if (!sentence.features.empty()) {
    writer.key("features").begin_object();
    for (const auto& [name, value] : sentence.features) writer.field(name, value);
    writer.end_object();
  }
  writer.end_object();
}

}  // namespace

void write_summary(JsonWriter& writer, const Summary& summary, bool all, std::string_view id) {
  writer.begin_object();
  if (!id.empty()) writer.key("id").raw(id);
  writer.field("language", summary.language);
  if (!summary.title.empty()) writer.field("title", summary.title);
  writer.field("summary", summary.text).key("sentences").begin_array();
  for (const SummarySentence& sentence : summary.sentences) write_sentence(writer, sentence, all);
  writer.end_array();
  if (!summary.warnings.empty()) writer.key("warnings").array(summary.warnings);
  writer.end_object();
}

void write_error(JsonWriter& writer, std::string_view message, std::string_view id,
                 std::size_t line) {
  writer.begin_object();
  if (!id.empty()) writer.key("id").raw(id);
  if (line != 0) writer.field("line", line);
  writer.field("error", message).end_object();
}

void write_methods(JsonWriter& writer, std::span<const MethodInfo> methods) {
  writer.begin_array();
  for (const MethodInfo& method : methods) {
    writer.begin_object().field("name", method.name).field("description", method.description);
    writer.field("trainable", method.trainable).key("settings").begin_array();
    for (const SettingInfo& setting : method.settings) {
      writer.begin_object().field("name", setting.name).field("default", setting.default_value);
      writer.field("values", setting.values).field("description", setting.description).end_object();
    }
    writer.end_array().end_object();
  }
  writer.end_array();
}

void write_document(JsonWriter& writer, const Document& document) {
  constexpr std::array kinds = {"paragraph", "list_item", "heading", "title",
                                "header",    "row",       "code"};
  writer.begin_object().field("source", document.source);
  if (!document.title.empty()) writer.field("title", document.title);
  writer.field("text", document.text).key("blocks").begin_array();
  for (const Block& block : document.blocks) {
    writer.begin_object().field("kind", kinds[static_cast<std::size_t>(block.kind)]);
    writer.field("start", block.span.start).field("end", block.span.end).end_object();
  }
  writer.end_array().key("emphasis").begin_array();
  for (const Span span : document.emphasis) {
    writer.begin_object().field("start", span.start).field("end", span.end).end_object();
  }
  writer.end_array().key("page_starts").array(document.page_starts).end_object();
}

}  // namespace zubda
