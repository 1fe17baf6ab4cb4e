// Options' values, from a record's JSON and from what is typed after a flag.

#include <fmt/format.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "request/options.hpp"

namespace zubda {
namespace {

using Type = Option::Type;

double share_of(Json json) {
  const auto written = json.is_string() ? parse_ratio(json.string()) : std::nullopt;
  return written ? *written : json.number();
}

SettingValues settings_of(Json json) {
  SettingValues settings;
  for (const auto& [name, value] : json.members()) {
    if (value.is_null()) continue;
    settings[std::string(name)] = value.is_string() ? std::string(value.string()) : value.dump();
  }
  return settings;
}

SharedWords words_of(Json json) {
  auto words = std::make_shared<WordSet>();
  for (const Json word : json.array()) words->emplace(word.string());
  return words;
}

Option::Value value_of(const Option& option, Json json) {
  switch (option.type) {
    case Type::truth:
      return json.boolean();
    case Type::count:
      return json.count();
    case Type::share:
      return share_of(json);
    case Type::settings:
      return settings_of(json);
    case Type::words:
      return words_of(json);
    default:
      return json.is_number() && takes_number(option) ? json.dump() : std::string(json.string());
  }
}

SettingValues parse_settings(std::string_view flag, std::span<const std::string> typed) {
  SettingValues settings;
  for (const std::string& setting : typed) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
      throw UsageError(fmt::format("{} takes NAME=VALUE, not \"{}\"", flag, setting));
    }
    settings[setting.substr(0, equals)] = setting.substr(equals + 1);
  }
  return settings;
}

/// Words between white space or commas. A line that starts with # is a comment.
SharedWords read_words(const std::string& file) {
  const std::string text = read_file(file, {.format = "text"}).text;
  auto words = std::make_shared<WordSet>();
  for (const std::string_view line : split(text, "\r\n")) {
    if (trim(line).starts_with('#')) continue;
    for (const std::string_view word : split(line, " \t,;")) words->emplace(trim(word));
  }
  words->erase("");
  return words;
}

}  // namespace

std::size_t parse_count(std::string_view flag, std::string_view typed) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(typed.begin(), typed.end(), number);
  if (error == std::errc() && end == typed.end()) return number;
  throw UsageError(fmt::format("{} takes a whole number, not \"{}\"", flag, typed));
}

Request record_request(Json record, Option::Subjects subjects, Request defaults) {
  std::vector<GivenOption> given;
  for (const auto& [key, json] : record.members()) {
    const Option* option = find_option(key, subjects);
    if (option == nullptr || option->is_local || json.is_null()) continue;
    // A corpus may list its sentences under this key.
    if (key == "sentences" && json.is_array()) continue;
    given.push_back({option, value_of(*option, json)});
  }
  return make_request(std::move(given), std::move(defaults));
}

Option::Value parse_option(const Option& option, std::string_view flag,
                           std::span<const std::string> typed) {
  const std::string& last = typed.back();
  switch (option.type) {
    case Type::truth:
      return true;
    case Type::count:
      return parse_count(flag, last);
    case Type::share:
      if (const auto share = parse_ratio(last)) return *share;
      throw UsageError(fmt::format("{} takes 0.3 or 30%, not \"{}\"", flag, last));
    case Type::settings:
      return parse_settings(flag, typed);
    case Type::words:
      return read_words(last);
    case Type::model:
      return Model::load(last);
    case Type::translator:
      return program_translator(last);
    default:
      return last;
  }
}

}  // namespace zubda
