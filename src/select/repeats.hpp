#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "text/analysis.hpp"

namespace zubda {

/// Two sentences are nearly the same when Dice's coefficient of their terms reaches this.
inline constexpr double repeat_dice = 0.8;

/// However alike in words, two sentences are not the same if one denies the other, or if each has a
/// number that the other lacks. Posts differ only by denial: a feed has one notice with many
/// numbers.
bool differ_in_fact(const Analysis& analysis, std::size_t first, std::size_t second);

/// Finds which of the sentences added so far a sentence repeats, in about constant time.
class RepeatIndex {
 public:
  explicit RepeatIndex(const Analysis& analysis);

  std::optional<std::size_t> find(std::size_t sentence);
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
  /// The rarest terms, enough that two near-copies must share one.
  std::span<const TermId> rarest_terms();
  bool is_near(const Entry& entry);
  /// Files the sentence in focus under its rarest terms.
  void index(const Entry& entry);

  const Analysis& analysis_;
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
  absl::flat_hash_map<std::string_view, std::uint32_t> by_text_;
};

}  // namespace zubda
