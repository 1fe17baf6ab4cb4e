#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <vector>

#include "base/parse.hpp"
#include "methods/method.hpp"

namespace zubda {

// Each is defined in the file or folder of its name.
extern const Method auto_method;
extern const Method mrmr_method;
extern const Method muse_method;
extern const Method estsum_method;
extern const Method tweets_method;
extern const Method lead_method;
extern const Method lexrank_method;
extern const Method textrank_method;
extern const Method sumbasic_method;
extern const Method tfidf_method;
extern const Method mead_method;

std::span<const Method* const> method_table() {
  static constexpr std::array table = {

      &auto_method,     &mrmr_method,  &muse_method,    &estsum_method,
      &tweets_method,   &lead_method,  &lexrank_method, &textrank_method,
      &sumbasic_method, &tfidf_method, &mead_method,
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
