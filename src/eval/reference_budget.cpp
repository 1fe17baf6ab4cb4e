#include "eval/reference_budget.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/check.hpp"
#include "base/unicode.hpp"
#include "eval/words.hpp"
#include "text/detect.hpp"

namespace zubda {
namespace {

/// Rounded, halves to even, and 1 at least.
std::size_t mean_length(const Example& example, auto length) {
  if (example.references.empty()) throw Error("an example has no reference");
  double sum = 0;
  for (const std::string& reference : example.references) sum += length(reference);
  return std::max(1.0, std::nearbyint(sum / example.references.size()));
}

}  // namespace

const Language& reference_language(std::span<const std::string> references) {
  const std::string text = fmt::format("{}", fmt::join(references, "\n"));
  check_text(text, "a reference");
  return detect_language(text);
}

Budget reference_budget(const Example& example, std::size_t least_words) {
  constexpr std::size_t chars_per_word = 2;
  const std::string& code = reference_language(example.references).code();
  if (code == "zh" || code == "ja") {
    return {.chars = std::max(chars_per_word * least_words, mean_length(example, count_chars))};
  }
  return {.words = std::max(least_words, mean_length(example, count_words))};
}

Budget reference_sentences(const Example& example) {
  const Language& language = reference_language(example.references);
  const auto count = [&](std::string_view text) {
    return sentence_cuts(text, language).size() / 2;
  };
  return {.sentences = mean_length(example, count)};
}

}  // namespace zubda
