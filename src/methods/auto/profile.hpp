#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "text/analysis.hpp"

namespace zubda {

/// The counts that auto's features are made of, gathered in a few passes over the tokens.
struct Profile {
  explicit Profile(const Analysis& source);

  struct Term {
    /// The flags of its first occurrence.
    Token token;
    std::uint32_t count;
    std::uint32_t capitalized;
    std::uint32_t first_sentence;
    std::uint32_t last_sentence;
    /// The earliest position that it has in any document.
    std::uint32_t top_position = UINT32_MAX;
    std::uint32_t documents;
    std::uint32_t paragraphs;
    /// Sums over its occurrences of their sentences' properties.
    float talk;
    float cue;
    float sentence_length;
    bool in_title;
    bool in_heading;
  };

  /// Two words in a row within a sentence, filed under the index of the first one's token.
  struct Pair {
    /// The token at which the same two terms first occur. Only there are the counts set.
    std::uint32_t first;
    std::uint16_t count;
    std::uint16_t documents;
  };

  struct Mix {
    std::uint16_t of(Role role) const { return roles[static_cast<std::size_t>(role)]; }

    std::array<std::uint16_t, static_cast<std::size_t>(Role::count)> roles;
    std::uint16_t stops;
    std::uint16_t capitalized;
    std::uint16_t numbers;
    /// From 0 to 1: how much it is speech, and how much a statement of a work's point.
    float talk;
    float cue;
    std::uint32_t position_in_section;
    /// Of the heading above: furniture if it opens so and is short, or cue if it has one.
    Role heading_role;
  };

  const Analysis& analysis;
  /// Only those that occur in sentences.
  std::vector<Term> terms;
  /// By token.
  std::vector<Pair> pairs;
  /// By sentence.
  std::vector<Mix> mixes;
};

}  // namespace zubda
