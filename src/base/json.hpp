#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace zubda {

/// A parsed value, valid until its parser parses again. Asking for the wrong type throws an Error
/// that names the key. It hides simdjson, whose header would double every includer's build time.
class Json {
 public:
  bool is_null() const;
  bool is_string() const;
  bool is_number() const;
  bool is_array() const;
  bool is_object() const;

  std::string_view string() const;
  double number() const;
  bool boolean() const;
  /// A whole number, 0 or more; 3.0 counts as 3.
  std::size_t count() const;
  std::vector<Json> array() const;
  std::vector<double> numbers() const;
  std::vector<std::pair<std::string_view, Json>> members() const;

  /// An object's member. A null is an absent value.
  std::optional<Json> find(std::string_view key) const;
  Json at(std::string_view key) const;

  /// The value as compact JSON.
  std::string dump() const;

 private:
  friend class JsonParser;
  struct Access;
  Json() = default;

  // The bytes of a simdjson::dom::element.
  const void* document_ = nullptr;
  std::size_t position_ = 0;
  std::string_view key_;
};

/// Keeps its buffers between texts.
class JsonParser {
 public:
  JsonParser();
  ~JsonParser();

  /// Throws Error for text that is not JSON. A byte-order mark is skipped.
  Json parse(std::string_view text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace zubda
