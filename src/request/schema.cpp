#include "request/schema.hpp"

#include "base/json_writer.hpp"
#include "read/record.hpp"
#include "render/fields.hpp"
#include "render/formats.hpp"

namespace zubda {
namespace {

using Type = Option::Type;

void write_option_type(JsonWriter& out, const Option& option) {
  switch (option.type) {
    case Type::truth:
      out.field("type", "boolean");
      break;
    case Type::count:
      out.field("type", "integer").field("minimum", 1);
      break;
    case Type::share:
      out.field("type", "number").field("exclusiveMinimum", 0).field("maximum", 1);
      break;
    case Type::settings:
      out.field("type", "object")
          .key("additionalProperties")
          .raw(R"({"type":["string","number","boolean"]})");
      break;
    case Type::words:
      out.field("type", "array").key("items").raw(R"({"type":"string"})");
      break;
    default:
      out.key("type").raw(takes_number(option) ? R"(["string","integer"])" : R"("string")");
      if (const auto choices = choices_of(option); !choices.empty()) out.key("enum").array(choices);
  }
}

/// Writes the members of the schema of a field's type.
template <typename Value>
void write_type(JsonWriter& out) {
  if constexpr (is_optional<Value>) {
    write_type<typename Value::value_type>(out);
  } else if constexpr (std::same_as<Value, bool>) {
    out.field("type", "boolean");
  } else if constexpr (std::integral<Value>) {
    out.field("type", "integer").field("minimum", 0);
  } else if constexpr (std::floating_point<Value>) {
    out.field("type", "number");
  } else if constexpr (std::same_as<Value, std::string>) {
    out.field("type", "string");
  } else if constexpr (std::same_as<Value, FeatureValues>) {
    out.field("type", "object").key("additionalProperties").raw(R"({"type":"number"})");
  } else if constexpr (std::ranges::range<Value>) {
    out.field("type", "array").key("items").begin_object();
    write_type<typename Value::value_type>(out);
    out.end_object();
  } else {
    std::vector<std::string_view> required;
    out.field("type", "object").key("properties").begin_object();
    for_each_field<Value>([&]<typename Member>(const Field<Value, Member>& field) {
      out.key(field.name).begin_object().field("description", field.description);
      write_type<Member>(out);
      out.end_object();
      if (field.presence == Presence::always) required.emplace_back(field.name);
    });
    out.end_object().key("required").array(required);
  }
}

std::string schema_of(const auto& write_members) {
  std::string schema;
  JsonWriter out(schema);
  write_members(out.begin_object());
  out.end_object();
  return schema;
}

}  // namespace

std::string options_schema(Option::Subjects subjects) {
  return schema_of([&](JsonWriter& out) {
    out.field("type", "object").key("properties").begin_object();
    for (const Option& option : option_table()) {
      if ((option.subject & subjects) == 0 || option.is_local) continue;
      write_option_type(out.key(option.name).begin_object().field("description", option.help),
                        option);
      out.end_object();
    }
    out.end_object();
  });
}

std::string result_schema() { return schema_of(write_type<Summary>); }

std::string output_format_schema() {
  return schema_of([](JsonWriter& out) {
    out.field("type", "string").field("default", "json").key("enum").array(output_format_names());
  });
}

std::string block_kind_schema() {
  return schema_of(
      [](JsonWriter& out) { out.field("type", "string").key("enum").array(block_kind_names); });
}

}  // namespace zubda
