#include "methods/muse/text_models.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace zubda::muse {
namespace {

template <typename Value>
const Value& cached(std::optional<Value>& slot, const auto& make) {
  return slot ? *slot : slot.emplace(make());
}

std::vector<std::span<const Token>> title_tokens(const Analysis& analysis) {
  std::vector<std::span<const Token>> titles(analysis.documents.size());
  for (const Heading& heading : analysis.headings) {
    if (heading.is_title && titles[heading.document].empty()) {
      titles[heading.document] = heading.tokens;
    }
  }
  for (std::size_t document = 0; document < titles.size(); ++document) {
    if (titles[document].empty() && analysis.sentences_in(document) > 0) {
      titles[document] = analysis.tokens_of(analysis.document_starts[document]);
    }
  }
  return titles;
}

}  // namespace

const TermMatrix& TextModels::counts() {
  return cached(counts_, [&] { return TermMatrix(analysis, words); });
}

TermMatrix TextModels::release_counts() {
  graph_.reset();
  compared_.reset();
  likenesses_ = std::vector<Likeness>();
  TermMatrix released = counts_ ? std::move(*counts_) : TermMatrix(analysis, words);
  counts_.reset();
  return released;
}

const WordGraph& TextModels::graph() {
  return cached(graph_, [&] { return WordGraph(analysis, words); });
}

std::span<const double> TextModels::importance(Basis basis) {
  return cached(importance_[static_cast<std::size_t>(basis)], [&] {
    if (basis == Basis::frequency) return counts().column_sums();
    return basis == Basis::degree ? graph().degrees() : graph().pageranks();
  });
}

std::vector<bool> TextModels::keywords(Basis basis, double share) {
  // Ranks that differ only by rounding tie.
  constexpr double slack = 1e-9;
  const std::span<const double> values = importance(basis);
  const std::span<const double> frequencies = importance(Basis::frequency);
  std::vector<double> ranked;
  ranked.reserve(values.size());
  for (std::size_t term = 0; term < values.size(); ++term) {
    if (frequencies[term] > 0) ranked.push_back(values[term]);
  }
  std::vector<bool> is_keyword(values.size());
  if (ranked.empty()) return is_keyword;
  const double top = std::ranges::max(ranked);
  const auto first_out = ranked.begin() + static_cast<std::ptrdiff_t>(
                                              share * static_cast<double>(ranked.size()) + slack);
  std::ranges::nth_element(ranked, first_out, std::greater());
  const double least = first_out == ranked.end() ? 0 : std::min(*first_out + slack, top - slack);
  for (std::size_t term = 0; term < values.size(); ++term) {
    is_keyword[term] = frequencies[term] > 0 && values[term] >= least;
  }
  return is_keyword;
}

const TermMatrix& TextModels::matrix_of(Elements elements) {
  return elements == Elements::terms ? counts() : graph().sentence_arcs();
}

TermMatrix TextModels::titles(Elements elements) {
  const std::vector<std::span<const Token>> texts = title_tokens(analysis);
  if (elements == Elements::arcs) return graph().arcs_of(texts);
  TermMatrix matrix(analysis.terms.size());
  for (const std::span<const Token> text : texts) {
    std::map<TermId, float> tally;
    for (const Token token : text) {
      if (counts_word(token)) ++tally[token.term];
    }
    std::vector<TermMatrix::Cell> cells;
    cells.reserve(tally.size());
    for (const auto& [term, count] : tally) cells.push_back({term, count});
    matrix.add_row(cells);
  }
  return matrix;
}

std::span<const Likeness> TextModels::to_title(Elements elements) {
  if (const Comparison wanted{true, elements}; std::exchange(compared_, wanted) != wanted) {
    likenesses_ = likeness_to_titles(matrix_of(elements), titles(elements), analysis.sentences);
  }
  return likenesses_;
}

std::span<const Likeness> TextModels::to_rest(Elements elements) {
  if (const Comparison wanted{false, elements}; std::exchange(compared_, wanted) != wanted) {
    likenesses_ = likeness_to_rest(matrix_of(elements));
  }
  return likenesses_;
}

}  // namespace zubda::muse
