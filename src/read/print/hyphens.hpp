#pragma once

#include <absl/container/flat_hash_set.h>

#include <span>
#include <string>
#include <string_view>

#include "read/print/page.hpp"

namespace zubda {

/// Tells "summa-|ry" from "well-|known" in any language, by how the document spells elsewhere.
class Hyphenation {
 public:
  explicit Hyphenation(std::span<const PrintedPage> pages);

  /// The line as it stands before `next` in running text: with a space, or without a hyphen that
  /// is there only because a word goes on.
  std::string before(std::string_view line, std::string_view next) const;

 private:
  std::string_view without_break(std::string_view line, std::string_view next) const;

  /// Those that a broken word could be, or be made of.
  absl::flat_hash_set<std::string> words_;
  /// Whether the program that set the text breaks words at all.
  bool breaks_words_ = false;
};

}  // namespace zubda
