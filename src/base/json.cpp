#include "base/json.hpp"

#include <fmt/format.h>
#include <simdjson.h>

#include <bit>
#include <cmath>

#include "base/parse.hpp"
#include "zubda/error.hpp"

namespace zubda {

namespace dom = simdjson::dom;

struct Json::Access {
  struct Bytes {
    const void* document;
    std::size_t position;
  };

  static Json wrap(dom::element element, std::string_view key) {
    const auto bytes = std::bit_cast<Bytes>(element);
    Json json;
    json.document_ = bytes.document;
    json.position_ = bytes.position;
    json.key_ = key;
    return json;
  }

  static dom::element unwrap(const Json& json) {
    return std::bit_cast<dom::element>(Bytes{json.document_, json.position_});
  }

  [[noreturn]] static void fail(const Json& json, std::string_view expected) {
    throw Error(json.key_.empty() ? fmt::format("expected {}", expected)
                                  : fmt::format("\"{}\": expected {}", json.key_, expected));
  }

  template <typename Value>
  static Value get(const Json& json, std::string_view expected) {
    Value value{};
    if (unwrap(json).get(value) != simdjson::SUCCESS) fail(json, expected);
    return value;
  }
};

bool Json::is_null() const { return Access::unwrap(*this).is_null(); }
bool Json::is_string() const { return Access::unwrap(*this).is_string(); }
bool Json::is_number() const { return Access::unwrap(*this).is_number(); }
bool Json::is_array() const { return Access::unwrap(*this).is_array(); }
bool Json::is_object() const { return Access::unwrap(*this).is_object(); }

std::string_view Json::string() const { return Access::get<std::string_view>(*this, "a string"); }
double Json::number() const {
  // Tables that are turned into JSON often quote their numbers.
  const auto quoted = is_string() ? parse_number(string()) : std::nullopt;
  return quoted ? *quoted : Access::get<double>(*this, "a number");
}

bool Json::boolean() const { return Access::get<bool>(*this, "true or false"); }

std::size_t Json::count() const {
  constexpr double largest_exact = 0x1p53;
  const double value = number();
  if (value < 0 || value != std::floor(value)) Access::fail(*this, "a whole number, not negative");
  return static_cast<std::size_t>(std::min(value, largest_exact));
}

std::vector<Json> Json::array() const {
  const auto elements = Access::get<dom::array>(*this, "a list");
  std::vector<Json> values;
  values.reserve(elements.size());
  for (const dom::element element : elements) values.push_back(Access::wrap(element, key_));
  return values;
}

std::vector<double> Json::numbers() const {
  std::vector<double> values;
  for (const Json& element : array()) values.push_back(element.number());
  return values;
}

std::vector<std::pair<std::string_view, Json>> Json::members() const {
  std::vector<std::pair<std::string_view, Json>> members;
  for (const auto [key, value] : Access::get<dom::object>(*this, "a JSON object")) {
    members.emplace_back(key, Access::wrap(value, key));
  }
  return members;
}

std::optional<Json> Json::find(std::string_view key) const {
  for (const auto [name, value] : Access::get<dom::object>(*this, "a JSON object")) {
    if (name == key && !value.is_null()) return Access::wrap(value, name);
  }
  return std::nullopt;
}

Json Json::at(std::string_view key) const {
  if (const auto value = find(key)) return *value;
  throw Error(fmt::format("\"{}\" is missing", key));
}

std::string Json::dump() const { return simdjson::minify(Access::unwrap(*this)); }

struct JsonParser::State {
  dom::parser parser;
};

JsonParser::JsonParser() : state_(std::make_unique<State>()) {}
JsonParser::~JsonParser() = default;

Json JsonParser::parse(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  dom::element root;
  if (const auto error = state_->parser.parse(text.data(), text.size()).get(root)) {
    throw Error(
        fmt::format("not valid JSON: {}",
                    error == simdjson::STRING_ERROR
                        ? R"(a bad escape, or a lone surrogate such as \ud83d (half an emoji))"
                        : simdjson::error_message(error)));
  }
  return Json::Access::wrap(root, {});
}

}  // namespace zubda
