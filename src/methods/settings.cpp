#include "methods/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "base/parse.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

bool accepts(const Setting& setting, std::string_view value) {
  if (setting.kind == Setting::Kind::text) {
    setting.check(value);
    return true;
  }
  if (setting.kind == Setting::Kind::choice) {
    return std::ranges::count(split(setting.values, "|"), value) > 0;
  }
  const std::optional<double> number = parse_number(value);
  return number && *number >= setting.least && *number <= setting.most &&
         (setting.kind == Setting::Kind::number || *number == std::floor(*number));
}

}  // namespace

std::string Setting::allowed() const {
  if (kind == Kind::choice) return fmt::format("{}", fmt::join(split(values, "|"), ", "));
  if (kind == Kind::text) return std::string(values);
  return fmt::format("{} from {} to {}", kind == Kind::count ? "a whole number" : "a number", least,
                     most);
}

Settings::Settings(std::string_view method, std::span<const Setting> known,
                   decltype(Options::settings) given)
    : known_(known), given_(std::move(given)) {
  for (auto& [name, value] : given_) {
    const auto setting = std::ranges::find(known, name, &Setting::name);
    if (setting == known.end()) {
      std::vector<std::string_view> names;
      for (const Setting& each : known) names.push_back(each.name);
      if (names.empty()) names.emplace_back("none");
      throw UsageError(
          fmt::format("unknown setting \"{}\": {} has {}", name, method, fmt::join(names, ", ")));
    }
    if (setting->kind == Setting::Kind::choice) value = ascii_lower(value);
    if (!accepts(*setting, value)) {
      throw UsageError(
          fmt::format("bad value \"{}\" for {}: expected {}", value, name, setting->allowed()));
    }
  }
}

std::string_view Settings::text(std::string_view name) const {
  if (const auto found = given_.find(name); found != given_.end()) return found->second;
  return std::ranges::find(known_, name, &Setting::name)->preset;
}

double Settings::number(std::string_view name) const {
  return parse_number(text(name)).value_or(0);
}

}  // namespace zubda
