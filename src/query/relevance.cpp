#include "query/relevance.hpp"

namespace zubda {

Relevance Relevance::of_part(std::span<const std::uint32_t> sentences) const {
  Relevance part{.is_topic = is_topic};
  if (scores.empty()) return part;
  const std::size_t width = features.size() / scores.size();
  for (const std::uint32_t s : sentences) {
    part.scores.push_back(scores[s]);
    part.answers.push_back(answers[s]);
    const auto row = std::span(features).subspan(s * width, width);
    part.features.insert(part.features.end(), row.begin(), row.end());
  }
  return part;
}

}  // namespace zubda
