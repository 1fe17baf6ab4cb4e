#include "features/relevance.hpp"

#include <algorithm>
#include <cmath>

#include "features/term_matrix.hpp"

namespace zubda {
namespace {

/// The sentences around a match, and those below a matching heading, go on about the same thing.
constexpr float paragraph_share = 0.3F;
constexpr float heading_share = 0.5F;

}  // namespace

std::vector<float> query_relevance(const Analysis& analysis) {
  if (analysis.query.empty()) return {};
  const bool only_stop_words =
      std::ranges::all_of(analysis.query, [](Token token) { return token.is_stop; });
  const TermMatrix matrix(analysis, TermMatrix::Words::all);
  const std::vector<std::uint32_t> spread = matrix.column_counts();
  std::vector<float> rarity(analysis.terms.size());
  for (const Token token : analysis.query) {
    if (token.is_stop && !only_stop_words) continue;
    rarity[token.term] =
        std::log1p(static_cast<float>(matrix.rows()) / (spread[token.term] + 1.0F));
  }

  std::vector<float> relevance(matrix.rows());
  std::vector<float> paragraph_best(analysis.sentences.back().paragraph + 1);
  for (std::size_t s = 0; s < matrix.rows(); ++s) {
    for (const TermMatrix::Cell cell : matrix.row(s)) relevance[s] += rarity[cell.index];
    float& best = paragraph_best[analysis.sentences[s].paragraph];
    best = std::max(best, relevance[s]);
  }
  auto heading = analysis.headings.begin();
  float section = 0;
  for (std::size_t s = 0; s < matrix.rows(); ++s) {
    if (analysis.sentences[s].position == 0) section = 0;
    for (; heading != analysis.headings.end() && heading->next_sentence <= s; ++heading) {
      section = 0;
      if (heading->is_title || heading->document != analysis.sentences[s].document) continue;
      for (const Token token : heading->tokens) section += rarity[token.term];
    }
    relevance[s] +=
        paragraph_share * paragraph_best[analysis.sentences[s].paragraph] + heading_share * section;
  }
  const float best = std::ranges::max(relevance);
  if (best == 0) return {};
  for (float& value : relevance) value /= best;
  return relevance;
}

}  // namespace zubda
