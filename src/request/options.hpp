#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/json.hpp"
#include "request/request.hpp"

// The one table of options. A front knows how to get a value of each type, and no option by name.

namespace zubda {

using SettingValues = decltype(Options::settings);
using SharedWords = std::shared_ptr<const WordSet>;

struct Option {
  /// In the order of Value's alternatives.
  enum class Type : std::uint8_t { truth, count, share, text, settings, words, model, translator };

  /// What an option is about. A command or function takes some of these.
  enum Subject : std::uint16_t {
    budget = 1 << 0,
    method = 1 << 1,
    language = 1 << 2,
    stemming = 1 << 3,
    stop_words = 1 << 4,
    focus = 1 << 5,
    keyword = 1 << 6,
    encoding = 1 << 7,
    table = 1 << 8,
    translation = 1 << 9,
  };
  using Subjects = unsigned;

  using Value = std::variant<bool, std::size_t, double, std::string, SettingValues, SharedWords,
                             Model, Translator>;

  /// The key in records and forms, and Python's keyword. With dashes, it is the flag.
  std::string_view name;
  Type type;
  Subject subject;
  /// What stands for the value in the help, such as "N"; or the choices, as in "none|light".
  std::string_view placeholder;
  std::string_view help;
  /// Throws UsageError for a value that makes no sense.
  void (*set)(Request&, Value);
  /// Its flags, where those are not just its name.
  std::string_view flags{};
  /// It names something on this machine, or runs it. No record may set it.
  bool is_local = false;
};

inline constexpr Option::Subjects word_options = Option::language | Option::stemming;
inline constexpr Option::Subjects summary_options =
    Option::budget | Option::method | word_options | Option::stop_words | Option::focus;
inline constexpr Option::Subjects keyword_options =
    Option::keyword | Option::language | Option::stop_words;
inline constexpr Option::Subjects file_options = Option::encoding | Option::table;

std::span<const Option> option_table();

/// Null if those subjects have no such option.
const Option* find_option(std::string_view name, Option::Subjects subjects);

/// None if any text will do.
std::vector<std::string_view> choices_of(const Option& option);

/// Whether a text option, such as a page or a sheet, may be given as a whole number.
inline bool takes_number(const Option& option) {
  return option.name == "pages" || option.name == "sheet";
}

struct GivenOption {
  const Option* option;
  Option::Value value;
};

/// The defaults, overridden. A budget replaces the whole default budget, and another method drops
/// the default's settings and model.
Request make_request(std::vector<GivenOption> given, Request defaults = {});

/// The same, from the keys of a record. Other keys, and nulls, are passed over.
Request record_request(Json record, Option::Subjects subjects, Request defaults = {});

/// Throws a UsageError that names the flag for anything but a whole number.
std::size_t parse_count(std::string_view flag, std::string_view typed);

/// A value as typed after its flag: a file for words and a model, and NAME=VALUE for each setting.
/// `flag` names it in errors.
Option::Value parse_option(const Option& option, std::string_view flag,
                           std::span<const std::string> typed);

}  // namespace zubda
