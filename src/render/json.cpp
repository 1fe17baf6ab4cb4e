#include "render/json.hpp"

#include "read/record.hpp"
#include "render/fields.hpp"

namespace zubda {
namespace {

template <typename Value>
bool is_set(const Value& value) {
  if constexpr (std::ranges::range<Value>) {
    return !value.empty();
  } else {
    return value != Value{};
  }
}

template <typename Record>
void write_fields(JsonWriter& writer, const Record& record, bool all);

template <typename Value>
void write_value(JsonWriter& writer, const Value& value, bool all) {
  if constexpr (is_optional<Value>) {
    if (value) write_value(writer, *value, all);
  } else if constexpr (std::is_arithmetic_v<Value> || std::same_as<Value, std::string>) {
    writer.value(value);
  } else if constexpr (std::same_as<Value, FeatureValues>) {
    writer.begin_object();
    for (const auto& [name, number] : value) writer.field(name, number);
    writer.end_object();
  } else if constexpr (std::ranges::range<Value>) {
    writer.begin_array();
    for (const auto& item : value) write_value(writer, item, all);
    writer.end_array();
  } else {
    write_fields(writer.begin_object(), value, all);
    writer.end_object();
  }
}

template <typename Record>
void write_fields(JsonWriter& writer, const Record& record, bool all) {
  for_each_field<Record>([&](const auto& field) {
    const auto& value = record.*field.member;
    const bool is_present = field.presence == Presence::when_set
                                ? is_set(value)
                                : all || field.presence == Presence::always;
    if (is_present) write_value(writer.key(field.name), value, all);
  });
}

void write_block(JsonWriter& writer, const Block& block) {
  writer.begin_object().field("kind", block_kind_names[static_cast<std::size_t>(block.kind)]);
  writer.field("start", block.span.start).field("end", block.span.end);
  if (block.level > 0) writer.field("level", block.level);
  if (!block.speaker.empty()) writer.field("speaker", block.speaker);
  if (block.time) writer.field("time", *block.time);
  if (block.recognized) writer.field("recognized", true);
  writer.end_object();
}

}  // namespace

void write_summary(JsonWriter& writer, const Summary& summary, bool all, std::string_view id) {
  writer.begin_object();
  if (!id.empty()) writer.key("id").raw(id);
  write_fields(writer, summary, all);
  writer.end_object();
}

std::string render_json(const Report& report) {
  std::string id(report.id);
  if (!report.name.empty()) JsonWriter(id).value(report.name);
  std::string out;
  JsonWriter writer(out);
  write_summary(writer, report.summary, report.style.all, id);
  out += '\n';
  return out;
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
  writer.begin_object().field("source", document.source);
  if (!document.title.empty()) writer.field("title", document.title);
  if (!document.thread.empty()) writer.field("thread", document.thread);
  writer.field("text", document.text).key("blocks").begin_array();
  for (const Block& block : document.blocks) write_block(writer, block);
  writer.end_array().key("emphasis").begin_array();
  for (const Span span : document.emphasis) {
    writer.begin_object().field("start", span.start).field("end", span.end).end_object();
  }
  writer.end_array().key("page_starts").array(document.page_starts);
  if (!document.warnings.empty()) writer.key("warnings").array(document.warnings);
  writer.end_object();
}

}  // namespace zubda
