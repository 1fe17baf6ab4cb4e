#pragma once

#include <absl/container/flat_hash_set.h>

#include <string>
#include <string_view>
#include <vector>

#include "read/pdf/lines.hpp"

namespace zubda {

/// Tells "summa-|ry" from "well-|known" in any language, by how the document spells elsewhere.
class Hyphenation {
 public:
  explicit Hyphenation(const std::vector<PdfLine>& lines);

  /// The line without its last hyphen, if that is there only because a word goes on in `next`.
  std::string_view without_break(std::string_view line, std::string_view next) const;

 private:
  absl::flat_hash_set<std::string> words_;
  /// Whether the program that set the text breaks words at all.
  bool breaks_words_ = false;
};

}  // namespace zubda
