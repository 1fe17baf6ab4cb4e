#pragma once

#include <gmock/gmock.h>

#include <utility>
#include <vector>

#include "zubda/summarize.hpp"

namespace zubda::test {

/// Small enough to score by the papers' formulas with a dense matrix. Its stop words are "the",
/// "at", "and", "will" and "after".
inline Document flood() {
  return {.text =
              "The river flood closed the old bridge. "
              "Town crews opened the river gates at dawn and the crews watched the river. "
              "Flood water reached farm roads, barns, sheds, wells, orchards and town bridge. "
              "Schools stay shut. "
              "The town bridge will carry river traffic after the flood water drops.",
          .title = "River flood closes town bridge"};
}

/// Every sentence, explained, in English and without stemming.
inline Options listing(std::string method, decltype(Options::settings) settings = {}) {
  return {.method = std::move(method),
          .settings = std::move(settings),
          .language = "en",
          .stemming = Stemming::none,
          .all = true,
          .explain = true};
}

inline std::vector<double> scores_of(const Summary& summary) {
  std::vector<double> scores;
  scores.reserve(summary.sentences.size());
  for (const SummarySentence& sentence : summary.sentences) scores.push_back(sentence.score);
  return scores;
}

inline std::vector<double> feature_of(const Summary& summary, std::string_view name) {
  std::vector<double> values;
  for (const SummarySentence& sentence : summary.sentences) {
    for (const auto& [feature, value] : sentence.features) {
      if (feature == name) values.push_back(value);
    }
  }
  return values;
}

inline auto are_near(const std::vector<double>& expected) {
  return testing::Pointwise(testing::DoubleNear(3e-4), expected);
}

}  // namespace zubda::test
