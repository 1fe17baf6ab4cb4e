#include "methods/estsum/scores.hpp"

#include <algorithm>
#include <numeric>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "features/term_matrix.hpp"

namespace zubda::estsum {
namespace {

/// SUMMARIST's pre-filter. Among equally frequent terms, the earlier ones count.
Column dropped_sentences(const TermMatrix& counts, std::size_t top) {
  Column dropped(counts.rows());
  if (top == 0 || counts.cells().empty()) return dropped;
  const std::vector<double> frequencies = counts.column_sums();
  std::vector<TermId> terms(frequencies.size());
  std::iota(terms.begin(), terms.end(), 0);
  top = std::min(top, terms.size());
  std::ranges::partial_sort(terms, terms.begin() + static_cast<std::ptrdiff_t>(top), {},
                            [&](TermId term) { return std::pair(-frequencies[term], term); });
  std::vector<double> is_frequent(frequencies.size());
  for (const TermId term : std::span(terms).first(top)) is_frequent[term] = 1;
  for (std::size_t s = 0; s < dropped.size(); ++s) {
    dropped[s] = counts.dot(s, is_frequent) > 0 ? 0 : 1;
  }
  return dropped;
}

/// P(s).
double position_score(const Sentence& sentence, const Scheme& scheme) {
  double score = 0;
  for (const Scope scope : scopes) {
    const Table& table = scheme.positions[static_cast<std::size_t>(scope)];
    const std::size_t position = position_in(scope, sentence);
    if (position < table.size()) score += table[position];
  }
  return score;
}

/// Past any closing quotation marks and brackets.
bool asks_or_exclaims(std::string_view text) {
  constexpr std::u32string_view marks = U"?!؟？！‼⁇⁈⁉";
  for (std::size_t at = text.size(); at > 0;) {
    const char32_t code = previous_char(text, at);
    if (marks.find(code) != std::u32string_view::npos) return true;
    if (is_word_char(code)) break;
  }
  return false;
}

/// Hebrew writes its acronyms with a quotation mark inside.
bool has_quotation(std::string_view text) {
  constexpr std::u32string_view marks = U"“”„«»「」『』";
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const char32_t code = next_char(text, at);
    if (code == '"'
            ? !is_hebrew_letter(char_before(text, start)) || !is_hebrew_letter(char_at(text, at))
            : code > 0x7F && marks.find(code) != std::u32string_view::npos) {
      return true;
    }
  }
  return false;
}

/// F(s).
double format_score(const Sentence& sentence, std::string_view text, const Table& format) {
  const std::array applies = {true, sentence.emphasized, asks_or_exclaims(text),
                              has_quotation(text)};
  return std::max(0.0, std::inner_product(applies.begin(), applies.end(), format.begin(), 0.0));
}

/// By term: how much more often the text has it than general text does. K(s) sums them.
std::vector<double> keyword_weights(const Analysis& analysis, const TermMatrix& counts,
                                    const Scheme& scheme, const Frequencies* general) {
  std::vector<double> weights = counts.column_sums();
  for (std::size_t term = 0; term < weights.size(); ++term) {
    if (weights[term] == 0) continue;
    weights[term] *= words_per_rate / static_cast<double>(analysis.tokens.size());
    if (general == nullptr) continue;
    const std::string_view text = analysis.terms[term];
    const auto usual = general->find(absl::string_view(text.data(), text.size()));
    if (usual != general->end()) weights[term] = std::max(0.0, weights[term] - usual->second);
  }
  if (scheme.flat_keywords) {
    for (double& weight : weights) weight = weight > 0 ? 1 : 0;
  }
  std::vector<bool> has_bonus(weights.size());
  for (const Heading& heading : analysis.headings) {
    for (const Token token : heading.tokens) {
      if (!has_bonus[token.term]) weights[token.term] *= scheme.title_bonus;
      has_bonus[token.term] = true;
    }
  }
  return weights;
}

/// Equation 3.
void normalize(Column& scores) {
  const double total = std::accumulate(scores.begin(), scores.end(), 0.0);
  for (double& score : scores) score = total > 0 ? score * 100 / total : 0;
}

}  // namespace

std::size_t position_in(Scope scope, const Sentence& sentence) {
  if (scope == Scope::article) return sentence.position;
  return scope == Scope::paragraph || sentence.after_heading ? sentence.position_in_paragraph
                                                             : SIZE_MAX;
}

Scores score_sentences(const Analysis& analysis, const Scheme& scheme, const Frequencies* general) {
  const TermMatrix counts(analysis);
  const std::vector<double> weights = keyword_weights(analysis, counts, scheme, general);
  Scores scores{std::vector(3, Column(counts.rows())), dropped_sentences(counts, scheme.prefilter)};
  for (std::size_t s = 0; s < counts.rows(); ++s) {
    if (scores.dropped[s] > 0) continue;
    scores.columns[0][s] = position_score(analysis.sentences[s], scheme);
    scores.columns[1][s] = format_score(analysis.sentences[s], analysis.text_of(s), scheme.format);
    scores.columns[2][s] = counts.dot(s, weights);
  }
  for (Column& column : scores.columns) normalize(column);
  return scores;
}

}  // namespace zubda::estsum
