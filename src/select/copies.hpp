#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/analysis.hpp"

namespace zubda {

/// What a copy must have in common with its original: every word, sign and symbol, in order. Any of
/// them can carry a fact, be it "not", "to" or a minus. Case, spacing and mere punctuation are left
/// out, and so are a post's links and its "RT @name".
std::string wording_of(std::string_view text, Unit unit);

/// For each post that was cut off, as retweets are, the post that goes on where it ends.
absl::flat_hash_map<std::uint32_t, std::uint32_t> find_whole_posts(const Analysis& analysis);

/// Finds which of the sentences added so far has a sentence's wording.
class CopyIndex {
 public:
  explicit CopyIndex(const Analysis& analysis) : analysis_(analysis) {}

  std::optional<std::size_t> find(std::size_t sentence);
  void add(std::size_t sentence);

 private:
  void file_by_wording(std::size_t sentence);

  const Analysis& analysis_;
  absl::flat_hash_map<std::string_view, std::uint32_t> by_text_;
  /// Wordings are slow to make, and copies have the same terms. So a sentence waits here, by the
  /// hash of its terms, until another with that hash comes.
  absl::flat_hash_map<std::size_t, std::optional<std::uint32_t>> waiting_;
  absl::flat_hash_map<std::string, std::uint32_t> by_wording_;
};

}  // namespace zubda
