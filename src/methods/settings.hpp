#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "zubda/options.hpp"

namespace zubda {

/// Something that a user can change with --set NAME=VALUE.
struct Setting {
  enum class Kind : std::uint8_t { choice, count, number, text };

  /// `choices` is as in "sum|cosine", and the first is the default.
  static constexpr Setting choice(std::string_view name, std::string_view choices,
                                  std::string_view description) {
    return {name, choices.substr(0, choices.find('|')), description, Kind::choice, choices};
  }
  /// Bounds keep any request's time bounded too.
  static constexpr Setting count(std::string_view name, std::string_view preset, double least,
                                 double most, std::string_view description) {
    return {name, preset, description, Kind::count, {}, least, most};
  }
  static constexpr Setting number(std::string_view name, std::string_view preset, double least,
                                  double most, std::string_view description) {
    return {name, preset, description, Kind::number, {}, least, most};
  }
  /// `check` throws UsageError for a bad value, and `form` says what a good one is.
  static constexpr Setting text(std::string_view name, std::string_view preset,
                                std::string_view form, void (*check)(std::string_view),
                                std::string_view description) {
    return {name, preset, description, Kind::text, form, 0, 0, check};
  }

  /// The values allowed, in words.
  std::string allowed() const;

  std::string_view name;
  std::string_view preset;
  std::string_view description;
  Kind kind;
  std::string_view values{};
  double least = 0;
  double most = 0;
  void (*check)(std::string_view) = nullptr;
};

/// A method's settings: the user's values, checked, over the defaults.
class Settings {
 public:
  /// Throws UsageError for an unknown name or a bad value.
  Settings(std::string_view method, std::span<const Setting> known,
           decltype(Options::settings) given);

  bool is_given(std::string_view name) const { return given_.contains(name); }
  /// A choice comes in lower case.
  std::string_view text(std::string_view name) const;
  double number(std::string_view name) const;
  std::size_t count(std::string_view name) const { return static_cast<std::size_t>(number(name)); }

 private:
  std::span<const Setting> known_;
  decltype(Options::settings) given_;
};

}  // namespace zubda
