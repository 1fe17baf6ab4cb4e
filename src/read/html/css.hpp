#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <string_view>

#include "read/markup.hpp"
#include "read/styles.hpp"

namespace zubda {

/// The little of CSS that changes what a phrase says: raised, lowered and struck text, and symbol
/// fonts. Word processors export these as classes. Only the selectors .name and span.name count.
class PhraseStyles {
 public:
  void add_sheet(std::string_view css);
  /// By the element's name, its own attributes and its classes.
  Formatting of(const Tag& tag) const;

 private:
  absl::flat_hash_map<std::string, Formatting> classes_;
};

}  // namespace zubda
