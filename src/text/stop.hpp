#pragma once

#include <cstddef>
#include <string_view>

namespace zubda {

/// A run of stops with what closes after it, and what stands around it. It judges nothing.
struct Stop {
  /// `sentence` runs on to the end of its block, and has a stop at `at`.
  Stop(std::string_view sentence, std::size_t at);

  bool is_spaced() const { return next > end; }
  /// No bracket, quotation mark or dash comes before the next word.
  bool word_is_next() const { return next_word == next; }
  /// The word that ends at an offset, with its inner dots, as in "e.g" and "U.S".
  std::string_view word_ending_at(std::size_t at) const;
  std::string_view word_starting_at(std::size_t at) const;
  std::string_view word_before() const { return word_ending_at(start); }
  std::string_view word_after() const { return word_starting_at(next_word); }
  /// The one before word_before(), if a space and nothing else parts them.
  std::string_view second_word_before() const;

  /// Whether a bracket that opened within the sentence closes within `reach` bytes.
  bool is_inside(std::string_view open, std::string_view close, std::size_t reach) const;
  /// Whether the stop is within a link, a path or a name in code.
  bool is_in_address() const;

  std::string_view text;
  std::size_t start;
  /// Past the quotation marks, brackets and citations that still belong to the sentence.
  std::size_t end;
  /// Where the next sentence, and its first word, would begin.
  std::size_t next = 0;
  std::size_t next_word = 0;
  /// What the run amounts to.
  char32_t mark = 0;
  /// Of the next word.
  char32_t initial = 0;
  /// Something closes after the stop.
  bool is_enclosed = false;
};

}  // namespace zubda
