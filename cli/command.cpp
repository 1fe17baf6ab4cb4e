#include "command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "request/options.hpp"
#include "request/toolkit.hpp"

namespace zubda::cli {

std::vector<std::string> Arguments::list(std::string_view flag) const {
  const auto found = values.find(flag);
  return found == values.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::text(std::string_view flag, std::string_view otherwise) const {
  return has(flag) ? list(flag).back() : std::string(otherwise);
}

std::optional<std::size_t> Arguments::count(std::string_view flag) const {
  if (!has(flag)) return std::nullopt;
  return parse_count(flag, text(flag));
}

std::string Arguments::choice(std::string_view flag, std::string_view choices) const {
  const std::vector<std::string_view> allowed = split(choices, "|");
  std::string given = ascii_lower(text(flag, allowed.front()));
  if (std::ranges::count(allowed, given) == 0) {
    throw UsageError(
        fmt::format("unknown {} \"{}\": choose from {}", flag, given, fmt::join(allowed, ", ")));
  }
  return given;
}

}  // namespace zubda::cli
