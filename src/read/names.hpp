#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>

// Lists of names with white space between them, as in a class attribute.

namespace zubda {

template <typename Visit>
void for_each_name(std::string_view names, const Visit& visit) {
  while (!names.empty()) {
    const std::size_t size = std::ranges::find_if(names, absl::ascii_isspace) - names.begin();
    if (size > 0) visit(names.substr(0, size));
    names.remove_prefix(std::min(size + 1, names.size()));
  }
}

inline bool is_among(std::string_view name, std::string_view names) {
  bool found = false;
  for_each_name(names, [&](std::string_view other) { found |= other == name; });
  return found;
}

/// Values for names, which must outlive the table.
template <typename Value>
class NameTable {
 public:
  NameTable(Value otherwise, std::initializer_list<std::pair<Value, std::string_view>> rows)
      : otherwise_(otherwise) {
    for (const auto& row : rows)
      for_each_name(row.second, [&](std::string_view name) { values_[name] = row.first; });
  }

  Value operator[](std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? otherwise_ : found->second;
  }

 private:
  Value otherwise_;
  absl::flat_hash_map<std::string_view, Value> values_;
};

}  // namespace zubda
