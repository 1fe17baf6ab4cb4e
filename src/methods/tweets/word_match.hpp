#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace zubda {

/// Section 4.1.1, for a word as normalize() gives it: a stretched letter is written once, and an
/// Arabic word loses its article and ending. A single Arabic letter leaves nothing.
std::u32string dialect_form(std::string_view word);

/// Equation 1, character cross-correlation. Letters match in order, so anagrams are not alike.
double cross_correlation(std::u32string_view a, std::u32string_view b);

/// For each word, the word that stands for it: the most alike of the earlier ones that stand for
/// themselves, if its cross-correlation reaches `threshold`, or else itself. The words are distinct
/// and the commonest come first. Those with digits, and very long ones, match nothing.
std::vector<std::uint32_t> match_words(std::span<const std::u32string> words, double threshold);

}  // namespace zubda
