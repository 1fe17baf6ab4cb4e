#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "base/char_class.hpp"
#include "base/fast_log.hpp"
#include "text/analysis.hpp"

namespace zubda {

/// Counts enter features as logarithms, capped at about the largest that training sees.
inline float magnitude(std::uint32_t count, int cap) {
  return fast_log(static_cast<float>(std::min(count, 1U << cap)));
}

/// The counts that auto's features are made of, gathered in a few passes over the tokens.
struct Profile {
  explicit Profile(const Analysis& source);

  /// Indices into `pairs`.
  std::span<const std::uint32_t> pairs_of(std::size_t sentence) const {
    const Sentence& span = analysis.sentences[sentence];
    return {pair_at.data() + span.first_token, std::max(span.end_token - span.first_token, 1U) - 1};
  }

  /// A sentence's text without its speaker's name.
  std::string_view said_in(std::size_t sentence) const;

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

  /// Two words in a row within a sentence.
  struct Pair {
    /// Where they first occur.
    std::uint32_t token;
    std::uint32_t sentence;
    std::uint32_t count;
    std::uint32_t documents;
    std::uint32_t last_sentence;
  };

  struct Mix {
    /// Whether it ends as a sentence does.
    bool is_closed() const { return is_stop(final_mark) && final_mark != ';'; }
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
    /// The first words of that heading.
    std::span<const Token> heading;
    /// How many headings its document has above it.
    std::uint32_t section;
    /// How many of its first words name its speaker.
    std::uint8_t speaker_words;
    /// The last character, closing quotation marks and brackets aside.
    char32_t final_mark;
    bool is_spoken;
    bool is_quoted;
    /// Or exclaims.
    bool asks;
  };

  const Analysis& analysis;
  /// Only those that occur in sentences.
  std::vector<Term> terms;
  /// In order of first occurrence.
  std::vector<Pair> pairs;
  /// By token: the index of the pair that it starts, if it does.
  std::vector<std::uint32_t> pair_at;
  /// By sentence.
  std::vector<Mix> mixes;
};

}  // namespace zubda
