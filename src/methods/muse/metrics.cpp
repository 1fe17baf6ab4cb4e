#include "methods/muse/metrics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/unicode.hpp"
#include "features/term_scores.hpp"

namespace zubda::muse {
namespace {

using enum Basis;
using enum Elements;

/// The most other words between two keywords of one of Luhn's clusters.
constexpr std::size_t luhn_gap = 4;

Column for_each_sentence(const TextModels& text, const auto& value_of) {
  Column values(text.analysis.sentences.size());
  for (std::size_t s = 0; s < values.size(); ++s) values[s] = static_cast<double>(value_of(s));
  return values;
}

/// From 1, in its document.
double place(const TextModels& text, std::size_t s) {
  return text.analysis.sentences[s].position + 1;
}

Column near_first(TextModels& text) {
  return for_each_sentence(text, [&](std::size_t s) { return 1 / place(text, s); });
}

Column near_last(TextModels& text) {
  return for_each_sentence(text, [&](std::size_t s) { return place(text, s); });
}

Column near_borders(TextModels& text) {
  return for_each_sentence(text, [&](std::size_t s) {
    const std::size_t count = text.analysis.sentences_in(text.analysis.sentences[s].document);
    return 1 / std::min(place(text, s), static_cast<double>(count) - place(text, s) + 1);
  });
}

Column length_in_words(TextModels& text) {
  return for_each_sentence(text, [&](std::size_t s) { return text.analysis.sentences[s].words; });
}

Column length_in_chars(TextModels& text) {
  return for_each_sentence(text,
                           [&](std::size_t s) { return count_chars(text.analysis.text_of(s)); });
}

/// The largest k² / m over the clusters that have k keywords among m words.
double best_cluster(std::span<const Token> tokens, const std::vector<bool>& is_keyword) {
  double best = 0;
  double keywords = 0;
  double significance = 0;
  for (std::size_t at = 0, first = 0, last = 0; at < tokens.size(); ++at) {
    if (!is_keyword[tokens[at].term]) continue;
    if (keywords == 0 || at - last - 1 > luhn_gap) {
      best = std::max(best, significance);
      first = at;
      keywords = 0;
    }
    last = at;
    keywords += 1;
    significance = keywords * keywords / static_cast<double>(last - first + 1);
  }
  return std::max(best, significance);
}

template <Basis basis, int percent>
Column luhn(TextModels& text) {
  const std::vector<bool> is_keyword = text.keywords(basis, percent / 100.0);
  return for_each_sentence(
      text, [&](std::size_t s) { return best_cluster(text.analysis.tokens_of(s), is_keyword); });
}

Column sum_over_keywords(TextModels& text, const std::vector<bool>& is_keyword,
                         const auto& value_of) {
  const TermMatrix& counts = text.counts();
  return for_each_sentence(text, [&](std::size_t s) {
    double sum = 0;
    for (const TermMatrix::Cell cell : counts.row(s)) {
      sum += is_keyword[cell.index] ? value_of(cell.index) : 0;
    }
    return sum;
  });
}

/// The summed importance of a sentence's keywords.
template <Basis basis, int percent>
Column key(TextModels& text) {
  const std::span<const double> importance = text.importance(basis);
  return sum_over_keywords(text, text.keywords(basis, percent / 100.0),
                           [&](TermId term) { return importance[term]; });
}

/// The share of the text's keywords that a sentence has.
template <Basis basis, int percent>
Column coverage(TextModels& text) {
  const std::vector<bool> is_keyword = text.keywords(basis, percent / 100.0);
  const auto all = static_cast<double>(std::count(is_keyword.begin(), is_keyword.end(), true));
  return sum_over_keywords(text, is_keyword, [&](TermId) { return 1 / all; });
}

template <Basis basis>
Column mean_importance(TextModels& text) {
  const std::span<const double> importance = text.importance(basis);
  const TermMatrix& counts = text.counts();
  return for_each_sentence(text, [&](std::size_t s) { return mean_weight(counts, s, importance); });
}

/// The sum of tf(t) * isf(t), where isf(t) = 1 - log n(t) / log n.
Column tf_isf(TextModels& text) {
  const TermMatrix& counts = text.counts();
  const std::span<const double> frequencies = text.importance(frequency);
  const double log_rows = std::log2(counts.rows());
  std::vector<double> weights = inverse_frequencies(counts);
  for (std::size_t term = 0; term < weights.size(); ++term) {
    weights[term] = frequencies[term] * (log_rows > 0 ? weights[term] / log_rows : 1);
  }
  return for_each_sentence(text, [&](std::size_t s) { return counts.dot(s, weights); });
}

/// The length of a sentence's column of Σ²Vᵀ. With every dimension kept, that is the length of its
/// column of AᵀA, so nothing needs factoring.
Column singular_length(TextModels& text) {
  const TermMatrix& counts = text.counts();
  Column squares = for_each_sentence(text, [&](std::size_t s) {
    const double norm = counts.row_norm(s);
    return norm * norm * norm * norm;
  });
  for_each_pair(counts, [&](std::uint32_t later, std::uint32_t earlier, double dot) {
    squares[later] += dot * dot;
    squares[earlier] += dot * dot;
  });
  return for_each_sentence(text, [&](std::size_t s) { return std::sqrt(squares[s]); });
}

template <Elements elements, double (Likeness::*measure)() const>
Column like_title(TextModels& text) {
  const std::span<const Likeness> pairs = text.to_title(elements);
  return for_each_sentence(text, [&](std::size_t s) { return (pairs[s].*measure)(); });
}

template <Elements elements, double (Likeness::*measure)() const>
Column like_rest(TextModels& text) {
  const std::span<const Likeness> pairs = text.to_rest(elements);
  return for_each_sentence(text, [&](std::size_t s) { return (pairs[s].*measure)(); });
}

/// A sentence's arcs on bushy paths, for each of its words.
Column grase(TextModels& text) {
  const std::vector<double> on_path = text.graph().bushy_arcs();
  const TermMatrix& sentence_arcs = text.graph().sentence_arcs();
  return for_each_sentence(text, [&](std::size_t s) {
    return sentence_arcs.dot(s, on_path) / std::max(1.0, row_sum(text.counts(), s));
  });
}

/// TextRank with links from later sentences to earlier ones.
Column multilingual_textrank(TextModels& text) {
  return pagerank(overlap_graph(text.release_counts()), Links::directed);
}

// The percentages are the paper's keyword thresholds, table 2.
constexpr std::array<Metric, metric_count> table = {{
    {"POS_F", near_first},
    {"POS_L", near_last},
    {"POS_B", near_borders},
    {"LEN_W", length_in_words},
    {"LEN_CH", length_in_chars},
    {"LUHN", luhn<frequency, 90>},
    {"KEY", key<frequency, 90>},
    {"COV", coverage<frequency, 90>},
    {"TF", mean_importance<frequency>},
    {"TFISF", tf_isf},
    {"SVD", singular_length},
    {"TITLE_O", like_title<terms, &Likeness::overlap>},
    {"TITLE_J", like_title<terms, &Likeness::jaccard>},
    {"TITLE_C", like_title<terms, &Likeness::cosine>},
    {"D_COV_O", like_rest<terms, &Likeness::overlap>},
    {"D_COV_J", like_rest<terms, &Likeness::jaccard>},
    {"D_COV_C", like_rest<terms, &Likeness::cosine>},
    {"LUHN_DEG", luhn<degree, 90>},
    {"KEY_DEG", key<degree, 90>},
    {"COV_DEG", coverage<degree, 90>},
    {"DEG", mean_importance<degree>},
    {"GRASE", grase},
    {"LUHN_PR", luhn<rank, 0>},
    {"KEY_PR", key<rank, 90>},
    {"COV_PR", coverage<rank, 10>},
    {"PR", mean_importance<rank>},
    {"TITLE_E_O", like_title<arcs, &Likeness::overlap>},
    {"TITLE_E_J", like_title<arcs, &Likeness::jaccard>},
    {"D_COV_E_O", like_rest<arcs, &Likeness::overlap>},
    {"D_COV_E_J", like_rest<arcs, &Likeness::jaccard>},
    {"ML_TR", multilingual_textrank},
}};

}  // namespace

std::span<const Metric, metric_count> metrics() { return table; }

Column scaled(Column values) {
  // Values that differ only by rounding are equal.
  constexpr double slack = 1e-9;
  const auto [lowest, highest] = std::ranges::minmax(values);
  const double range = highest - lowest;
  for (double& value : values) value = range > slack * highest ? (value - lowest) / range : 0;
  return values;
}

}  // namespace zubda::muse
