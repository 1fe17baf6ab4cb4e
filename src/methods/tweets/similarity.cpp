#include "methods/tweets/similarity.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <numeric>

#include "features/term_scores.hpp"
#include "select/repeats.hpp"

namespace zubda {
namespace {

std::vector<std::uint32_t> first_numbers(std::size_t count) {
  std::vector<std::uint32_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

/// Table 1: each word with each later one. A long text is known by its start.
TermMatrix word_pairs(const PostWords& words, std::span<const std::uint32_t> rows) {
  constexpr std::size_t most_words = 40;
  absl::flat_hash_map<std::pair<TermId, TermId>, std::uint32_t> ids;
  std::vector<std::vector<std::uint32_t>> pairs(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::span<const TermId> terms = words.terms_of(rows[i]);
    for (std::size_t later = 1; later < std::min(terms.size(), most_words); ++later) {
      for (const TermId earlier : terms.first(later)) {
        pairs[i].push_back(ids.try_emplace({earlier, terms[later]}, ids.size()).first->second);
      }
    }
  }
  TermMatrix matrix(ids.size());
  for (std::vector<std::uint32_t>& row : pairs) add_counted_row(matrix, row);
  return presence_of(std::move(matrix));
}

TermMatrix matrix_for(const PostWords& words, Similarity::Kind kind,
                      std::span<const std::uint32_t> rows) {
  if (kind == Similarity::Kind::order) return word_pairs(words, rows);
  TermMatrix matrix(words.counts().columns());
  for (const std::uint32_t row : rows) matrix.add_row(words.counts().row(row));
  if (kind == Similarity::Kind::dice) return presence_of(std::move(matrix));
  // Plus one, or two posts alone would have nothing in common.
  const std::vector<double> rarities = inverse_frequencies(matrix);
  matrix.reweigh([&](TermMatrix::Cell cell) { return cell.value * (1 + rarities[cell.index]); });
  matrix.normalize_rows();
  return matrix;
}

}  // namespace

Similarity::Similarity(const PostWords& words, Kind kind)
    : Similarity(words, kind, first_numbers(words.rows())) {}

Similarity::Similarity(const PostWords& words, Kind kind, std::span<const std::uint32_t> rows)
    : kind_(kind), matrix_(matrix_for(words, kind, rows)) {}

std::vector<std::uint32_t> find_originals(const Topic& topic, std::span<const double> scores,
                                          Similarity::Kind kind, double threshold) {
  const PostWords& words = topic.words;
  std::vector<std::uint32_t> ranking = first_numbers(words.rows());
  std::ranges::stable_sort(ranking, std::greater(), [&](std::uint32_t row) { return scores[row]; });
  const Similarity similarity(words, kind, ranking);
  // Both by rank.
  std::vector<std::uint32_t> originals = first_numbers(words.rows());
  std::vector<float> overlaps(words.rows());
  const auto sentence_at = [&](std::uint32_t rank) { return words.sentence_of(ranking[rank]); };
  for_each_pair(
      similarity.matrix(),
      [&](std::uint32_t later, std::uint32_t earlier, float dot) {
        const float overlap = similarity(later, earlier, dot);
        // In a flood, the original may be out of reach behind its own exact copies.
        if (overlap <= overlaps[later] || (originals[earlier] != earlier && overlap < 1)) return;
        if (overlap < threshold ||
            differ_in_fact(topic.analysis, sentence_at(later), sentence_at(earlier)))
          return;
        overlaps[later] = overlap;
        originals[later] = originals[earlier];
      },
      exact_posts);

  std::vector<std::uint32_t> by_row(ranking.size());
  for (std::size_t rank = 0; rank < ranking.size(); ++rank)
    by_row[ranking[rank]] = ranking[originals[rank]];
  return by_row;
}

}  // namespace zubda
