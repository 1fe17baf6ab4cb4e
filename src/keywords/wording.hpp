#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "text/language.hpp"

namespace zubda {

/// What tells a language's names of things from its other words: a file of data/keywords, whose
/// README explains the sections. Without a file, all is empty.
struct Wording {
  using Terms = std::set<std::string, std::less<>>;

  /// The result lives as long as the program.
  static const Wording& of(const Language& language);

  /// These four hold terms, as light stemming gives them.
  Terms verbs;
  Terms general;
  Terms links;
  Terms after_verbs;
  std::vector<std::string_view> verb_prefixes;
  std::vector<std::string_view> verb_suffixes;
  /// A noun comes before the words that describe it.
  bool is_head_first = false;
};

}  // namespace zubda
