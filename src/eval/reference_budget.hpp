#pragma once

#include <cstddef>

#include "text/language.hpp"
#include "zubda/train.hpp"

namespace zubda {

/// A floor that leaves room for two ordinary sentences.
inline constexpr std::size_t two_sentences_of_words = 50;

/// The references' mean length in words, and `least_words` at least. For Chinese and Japanese it is
/// in characters, with a floor twice as high. Throws Error if there is no reference.
Budget reference_budget(const Example& example, std::size_t least_words = 0);

/// As many sentences as the references have on average.
Budget reference_sentences(const Example& example);

/// The language that the references are written in.
const Language& reference_language(std::span<const std::string> references);

}  // namespace zubda
