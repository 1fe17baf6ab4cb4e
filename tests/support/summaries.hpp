#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "zubda/summarize.hpp"

namespace zubda::test {

using Texts = std::vector<std::string>;

inline Texts texts_of(const Summary& summary) {
  Texts texts;
  for (const SummarySentence& sentence : summary.sentences) texts.push_back(sentence.text);
  return texts;
}

/// All the sentences that the text splits into.
inline Texts sentences_of(std::string_view text, std::string language = "") {
  return texts_of(
      summarize(text, {.method = "lead", .language = std::move(language), .all = true}));
}

inline std::string repeated(std::string_view piece, std::size_t times) {
  std::string text;
  for (std::size_t i = 0; i < times; ++i) text += piece;
  return text;
}

}  // namespace zubda::test
