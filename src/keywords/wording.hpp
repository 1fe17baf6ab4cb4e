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

  struct Affixes {
    /// An affix counts only if the stemmer took it off: "killed" has one, and "speed" does not.
    bool has_prefix(std::string_view spelling, std::string_view term) const;
    bool has_suffix(std::string_view spelling, std::string_view term) const;

    std::vector<std::string_view> prefixes;
    std::vector<std::string_view> suffixes;
  };

  /// The result lives as long as the program.
  static const Wording& of(const Language& language);

  /// Terms, as light stemming gives them.
  Terms never;
  Terms verbs;
  Terms general;
  Terms links;
  Terms after_verbs;
  Affixes of_verbs;
  Affixes of_nouns;
  /// A noun comes before the words that describe it.
  bool is_head_first = false;
};

}  // namespace zubda
