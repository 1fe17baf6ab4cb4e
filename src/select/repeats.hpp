#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "select/copies.hpp"
#include "text/analysis.hpp"

namespace zubda {

/// A sentence may reword another when Dice's coefficient of their terms reaches this.
inline constexpr double rewording_dice = 0.8;

/// Signs that two sentences alike in words are no rewording: one denies the other, each has a
/// number that the other lacks, or one writer has changed or moved a word. Posts differ only by
/// denial: a feed has one notice with many numbers. Without such a sign, they may still differ.
bool differ_in_fact(const Analysis& analysis, std::size_t first, std::size_t second);

/// Compares a sentence with those added so far, in about constant time.
class RepeatIndex {
 public:
  explicit RepeatIndex(const Analysis& analysis);

  /// The one that it is a copy of. A post that was cut off is a copy of the whole post even before
  /// that is added, so that it never stands in for it.
  std::optional<std::size_t> find(std::size_t sentence);
  /// One that it seems to reword, and so adds little to. That is a guess: fit to rank by, and no
  /// more.
  std::optional<std::size_t> find_reworded(std::size_t sentence);
  void add(std::size_t sentence);

 private:
  struct Entry {
    std::uint32_t sentence;
    std::uint32_t distinct_terms;
    /// A bit for each term, by its hash.
    std::uint64_t signature;
  };

  /// Sets `terms_` and `signature_` from the sentence's distinct terms, and marks them.
  void focus(std::size_t sentence);
  /// The rarest terms, enough that two rewordings must share one.
  std::span<const TermId> rarest_terms();
  bool is_near(const Entry& entry);
  /// Files the sentence in focus under its rarest terms.
  void index(const Entry& entry);

  const Analysis& analysis_;
  CopyIndex copies_;
  absl::flat_hash_map<std::uint32_t, std::uint32_t> whole_posts_;
  /// While these are few, each is compared and nothing is indexed.
  std::vector<Entry> added_;
  std::size_t focus_ = 0;
  std::vector<TermId> terms_;
  std::uint64_t signature_ = 0;
  std::vector<std::uint64_t> marks_;
  std::uint64_t focus_mark_ = 0;
  std::uint64_t mark_ = 0;

  std::vector<std::uint32_t> term_counts_;
  std::vector<std::vector<Entry>> by_term_;
};

}  // namespace zubda
