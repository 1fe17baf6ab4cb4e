#include "methods/tweets/post_words.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <numeric>
#include <string>

#include "base/unicode.hpp"
#include "methods/tweets/word_match.hpp"
#include "text/language.hpp"

namespace zubda {
namespace {

constexpr TermId no_term = UINT32_MAX;

/// The dialect forms of the content words.
struct Forms {
  explicit Forms(const Analysis& analysis) : of_term(analysis.terms.size(), no_term) {
    std::vector<std::size_t> term_counts(analysis.terms.size());
    for (const Token token : analysis.tokens) term_counts[token.term] += !token.is_stop;
    const Language& language = Language::named(analysis.language);
    absl::flat_hash_map<std::u32string, TermId> ids;
    for (TermId term = 0; term < term_counts.size(); ++term) {
      if (term_counts[term] == 0) continue;
      std::u32string form = dialect_form(analysis.terms[term]);
      // A stop word may have been stretched.
      if (form.empty() || language.lists_of(to_utf8(form)).has(WordList::function_words)) continue;
      const auto [entry, is_new] = ids.try_emplace(form, texts.size());
      if (is_new) {
        texts.push_back(std::move(form));
        counts.push_back(0);
      }
      of_term[term] = entry->second;
      counts[entry->second] += term_counts[term];
    }
  }

  std::vector<TermId> of_term;
  std::vector<std::u32string> texts;
  std::vector<std::size_t> counts;
};

/// By term of the analysis: the rank of the form that it matches, among all forms by frequency.
std::vector<TermId> matched_terms(const Analysis& analysis, double threshold) {
  Forms forms(analysis);
  std::vector<TermId> by_frequency(forms.texts.size());
  std::iota(by_frequency.begin(), by_frequency.end(), 0);
  std::ranges::stable_sort(by_frequency, std::greater(),
                           [&](TermId form) { return forms.counts[form]; });
  std::vector<std::u32string> words;
  std::vector<TermId> ranks(by_frequency.size());
  for (const TermId form : by_frequency) {
    ranks[form] = words.size();
    words.push_back(std::move(forms.texts[form]));
  }
  const std::vector<std::uint32_t> matches = match_words(words, threshold);
  for (TermId& term : forms.of_term) term = term == no_term ? no_term : matches[ranks[term]];
  return std::move(forms.of_term);
}

std::vector<double> copy_weights(const TermMatrix& counts) {
  // A row's cells are in order, so rows with the same terms have the same bytes.
  const auto bytes_of = [&](std::size_t row) {
    const std::span<const std::byte> bytes = std::as_bytes(counts.row(row));
    return std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  };
  absl::flat_hash_map<std::string_view, std::uint32_t> first_rows(counts.rows());
  std::vector<std::uint32_t> firsts(counts.rows());
  std::vector<std::uint32_t> copies(counts.rows());
  for (std::size_t row = 0; row < counts.rows(); ++row) {
    firsts[row] = first_rows.try_emplace(bytes_of(row), row).first->second;
    ++copies[firsts[row]];
  }
  std::vector<double> weights(counts.rows());
  std::ranges::transform(firsts, weights.begin(),
                         [&](std::uint32_t first) { return 1.0 / copies[first]; });
  return weights;
}

}  // namespace

PostWords::PostWords(const Analysis& analysis, const WordSettings& settings)
    : counts_(analysis.terms.size()) {
  const std::vector<TermId> matched = matched_terms(analysis, settings.match);
  std::vector<TermId> row;
  terms_.reserve(analysis.tokens.size());
  for (const std::size_t fewest_words : {settings.fewest_words, std::size_t{0}}) {
    for (std::uint32_t sentence = 0; sentence < analysis.sentences.size(); ++sentence) {
      row.clear();
      for (const Token token : analysis.tokens_of(sentence)) {
        if (matched[token.term] != no_term) row.push_back(matched[token.term]);
      }
      if (row.size() < fewest_words) continue;
      sentences_.push_back(sentence);
      terms_.insert(terms_.end(), row.begin(), row.end());
      starts_.push_back(terms_.size());
      add_counted_row(counts_, row);
    }
    if (!sentences_.empty()) break;
  }
  weights_ = copy_weights(counts_);
}

void add_counted_row(TermMatrix& matrix, std::span<std::uint32_t> columns) {
  thread_local std::vector<TermMatrix::Cell> cells;
  cells.clear();
  std::ranges::sort(columns);
  for (const std::uint32_t column : columns) {
    if (cells.empty() || cells.back().index != column) cells.push_back({column, 0});
    ++cells.back().value;
  }
  matrix.add_row(cells);
}

TermMatrix presence_of(TermMatrix counts) {
  counts.reweigh([](TermMatrix::Cell) { return 1; });
  return counts;
}

}  // namespace zubda
