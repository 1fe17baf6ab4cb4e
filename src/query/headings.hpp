#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "query/term_matcher.hpp"

namespace zubda {

/// By sentence: the one that announces its list, table or code, as "To install it, run:" does, or
/// else the sentence itself.
std::vector<std::uint32_t> lead_ins(const Analysis& analysis);

/// A word of the question in something that stands above some sentences and speaks for them.
struct HeadingMatch {
  /// An index into Question::words.
  std::uint32_t word = 0;
  float likeness = 0;
  /// The sentences from `first` up to `end`.
  std::size_t first = 0;
  std::size_t end = 0;
  /// It is read as part of each sentence, as are a table's column names and a speaker's name.
  /// Titles, headings and lead-ins are not.
  bool is_part = false;
};

/// `by_term` holds what `matcher` makes of each of the analysis's terms.
std::vector<HeadingMatch> match_headings(const Analysis& analysis, const Options& options,
                                         std::span<const TermMatch> by_term, TermMatcher& matcher);

}  // namespace zubda
