#include <fmt/format.h>

#include <array>
#include <vector>

#include "base/parse.hpp"
#include "methods/method.hpp"

namespace zubda {

// Each is defined in the file or folder of its name.
#define ROW(name) extern const Method name;
#include "method_table.inc"
#undef ROW

std::span<const Method* const> method_table() {
  static constexpr std::array table = {
      
#define ROW(name) &(name),
#include "method_table.inc"
  };
  return table;
}

const Method& find_method(std::string_view name) {
  const std::string lower = ascii_lower(name);
  std::vector<std::string_view> names;
  for (const Method* method : method_table()) {
    if (method->name == lower) return *method;
    names.push_back(method->name);
  }
  throw UsageError(
      fmt::format("unknown method \"{}\": choose from {}", name, fmt::join(names, ", ")));
}

}  // namespace zubda
