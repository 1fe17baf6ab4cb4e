#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace zubda::cli {

inline constexpr int exit_ok = 0;
inline constexpr int exit_bad_input = 1;
inline constexpr int exit_bad_usage = 2;

struct Flag {
  /// As in "-n,--sentences". A name without dashes takes the arguments that follow no flag.
  std::string names;
  /// What stands for the value in the help, as in "N"; empty for a switch. With "..." at its end,
  /// the flag may be given several times.
  std::string_view value;
  std::string help;
};

/// The name by which Arguments knows a flag.
inline std::string_view last_name(std::string_view names) {
  return names.substr(names.rfind(',') + 1);
}

using Flags = std::vector<Flag>;

inline Flags operator+(Flags flags, const Flags& more) {
  flags.insert(flags.end(), more.begin(), more.end());
  return flags;
}

/// What the user gave, by each flag's last name. The accessors throw UsageError for a bad value.
struct Arguments {
  bool has(std::string_view flag) const { return values.contains(flag); }
  std::vector<std::string> list(std::string_view flag) const;
  std::string text(std::string_view flag, std::string_view otherwise = "") const;
  std::optional<std::size_t> count(std::string_view flag) const;
  /// One of "text|json", in lower case; the first if the flag is not given.
  std::string choice(std::string_view flag, std::string_view choices) const;

  std::map<std::string, std::vector<std::string>, std::less<>> values;
};

/// Commands only describe their flags, so that CLI11, which is slow to compile, stays in main.cpp.
struct Command {
  std::string_view name;
  std::string_view description;
  Flags (*flags)();
  /// Returns the exit status, or throws Error or UsageError.
  int (*run)(const Arguments&);
};

}  // namespace zubda::cli
