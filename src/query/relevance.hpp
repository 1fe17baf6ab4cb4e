#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace zubda {

/// How the sentences of a text bear on a query.
struct Relevance {
  /// What holds for some of the sentences.
  Relevance of_part(std::span<const std::uint32_t> sentences) const;

  /// By sentence: its chance to hold the answer, over that of the likeliest. Empty without a query,
  /// or if nothing matches it.
  std::vector<float> scores{};
  /// By sentence: it is likely enough to be called an answer.
  std::vector<bool> answers{};
  /// The query names a subject, as "budget risks" does, and asks nothing.
  bool is_topic = false;
  /// Why the result is a guess; empty if it is not.
  std::string warning{};
  /// With Options::explain: the rows of QueryFeatures.
  std::vector<float> features{};
};

}  // namespace zubda
