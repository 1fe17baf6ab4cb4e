#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "text/analysis.hpp"

namespace zubda {

/// The sections of a file in data/briefs.
enum class Sign : std::uint8_t {
  gist,
  findings,
  asides,
  notices,
  back_matter,
  legal,
  pointers,
  hedges,
  changes
};

/// A word or phrase of those lists, among some tokens.
struct SignMatch {
  Sign sign;
  /// Of the tokens; `end` is exclusive.
  std::uint32_t start;
  std::uint32_t end;
};

/// Finds the signs of one language, and those of English, in an analysis.
class SignFinder {
 public:
  SignFinder(const Analysis& analysis, const Language& language);

  /// Valid until the next call.
  std::span<const SignMatch> find(std::span<const Token> tokens);

  struct Entry {
    Sign sign;
    std::vector<std::string> terms;
  };
  using Entries = std::vector<Entry>;

 private:
  const Analysis& analysis_;
  /// By TermId: the entries that start with it, or null.
  std::vector<const Entries*> starting_with_;
  std::vector<SignMatch> matches_;
};

}  // namespace zubda
