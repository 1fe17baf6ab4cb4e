#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "keywords/running_text.hpp"

namespace zubda {

/// A word, or a run of words, that could be a keyword.
struct Phrase {
  /// The index of its first word in each occurrence, in order.
  std::vector<std::uint32_t> starts;
  std::size_t length = 1;
  double score = 0;
};

/// Single words, phrases that recur, and names, each with a score above 0.
std::vector<Phrase> find_phrases(const RunningText& text, std::size_t max_words);

}  // namespace zubda
