#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace zubda {

/// Compact JSON from elsewhere, with the escapes that JsonWriter gives control characters.
std::string escape_controls(std::string_view json);

/// Appends JSON to a string as it is described, without building a tree.
class JsonWriter {
 public:
  /// Containers down to `indented_depth` put each member on its own line.
  explicit JsonWriter(std::string& out, int indented_depth = 0)
      : out_(out), indented_depth_(indented_depth) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);

  /// Bytes that are not UTF-8, as in some file names, become U+FFFD.
  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }
  JsonWriter& value(bool truth) { return raw(truth ? "true" : "false"); }
  /// The shortest digits that read back exactly; null if not finite.
  JsonWriter& value(double number);
  JsonWriter& value(float number);
  JsonWriter& value(std::integral auto number) { return raw(std::to_string(number)); }
  /// A value that is JSON already.
  JsonWriter& raw(std::string_view json);

  JsonWriter& field(std::string_view name, const auto& content) { return key(name).value(content); }

  JsonWriter& array(const auto& values) {
    begin_array();
    for (const auto& each : values) value(each);
    return end_array();
  }

 private:
  enum class After : std::uint8_t { key, opening, value };

  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  void separate();
  void break_line();

  std::string& out_;
  int indented_depth_;
  int depth_ = 0;
  After after_ = After::key;
};

}  // namespace zubda
