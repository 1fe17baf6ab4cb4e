#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "eval/numbering.hpp"
#include "eval/words.hpp"

namespace zubda {

using GramId = std::uint32_t;

/// Which pieces of a text count.
struct GramShape {
  /// How many grams a text of so many words has.
  std::size_t count(std::size_t words) const;

  /// Runs of n words; or, with `skips`, ROUGE-SU's pairs with at most n words between them and the
  /// first word of each pair alone.
  std::size_t n = 1;
  bool skips = false;
};

/// The grams of some references, numbered and counted.
class GramTable {
 public:
  GramTable(std::span<const Words> references, GramShape shape);

  /// Appends an id for each of the text's grams that a reference may have.
  void find_all(std::span<const TermId> text, std::vector<GramId>& found) const;
  /// The sum, over references and grams, of the lesser of the two counts.
  std::size_t hits(std::span<const GramId> found) const;
  /// How many grams the references have together.
  std::size_t size() const { return size_; }

 private:
  GramShape shape_;
  /// Ids below this are single words, and the same as their terms. This id is for all grams that
  /// no reference has.
  GramId vocabulary_ = 0;
  /// The longer grams, whose ids follow, by the id of all but its last word and by that word.
  Numbering<std::uint64_t> longer_;
  /// At starts_[id] + k: how many references have that gram more than k times.
  std::vector<std::uint32_t> worth_;
  std::vector<std::uint32_t> starts_;
  std::size_t size_ = 0;
};

}  // namespace zubda
