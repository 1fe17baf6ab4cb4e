#include "group/openings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "group/grouping.hpp"

namespace zubda {
namespace {

/// In content words.
constexpr std::size_t opening_length = 200;
/// The first word weighs this much more than a late one, and half as much more after `lead_words`.
constexpr float lead_bonus = 2;
constexpr float lead_words = 30;
/// Of a name's occurrences, this many are capitalized for each that is not.
constexpr std::int32_t capitals_of_name = 4;

float frequency_weight(std::size_t count) {
  static const auto weights = [] {
    std::array<float, opening_length + 1> table{};
    for (std::size_t n = 1; n < table.size(); ++n) table[n] = static_cast<float>(1 + std::log(n));
    return table;
  }();
  return weights[count];
}

std::span<const Token> body_tokens(const Analysis& analysis, std::uint32_t document) {
  const Sentence& first = analysis.sentences[analysis.document_starts[document]];
  const Sentence& last = analysis.sentences[analysis.document_starts[document + 1] - 1];
  return std::span(analysis.tokens).subspan(first.first_token, last.end_token - first.first_token);
}

/// Counts the terms of one opening after another.
struct OpeningReader {
  explicit OpeningReader(std::size_t terms) : occurrences(terms), name_votes(terms) {}

  void add(std::span<const Token> tokens, bool case_tells) {
    for (const Token token : tokens) {
      if (token.is_stop || token.role != Role::none) continue;
      if (read++ >= opening_length) return;
      if (occurrences[token.term]++ == 0) {
        const float earliness = lead_words / (lead_words + static_cast<float>(read));
        cells.push_back({token.term, 1 + lead_bonus * earliness});
      }
      if (case_tells) {
        name_votes[token.term] += token.is_capitalized || token.is_number ? 1 : -capitals_of_name;
      }
    }
  }

  void finish(Openings& openings) {
    for (TermMatrix::Cell& cell : cells) {
      openings.counts.push_back(std::exchange(occurrences[cell.index], 0));
      cell.value *= frequency_weight(openings.counts.back());
    }
    openings.weights.add_row(cells);
    cells.clear();
    read = 0;
  }

  std::vector<std::uint8_t> occurrences;
  std::vector<std::int32_t> name_votes;
  std::vector<TermMatrix::Cell> cells;
  std::size_t read = 0;
};

}  // namespace

Openings::Openings(const Analysis& analysis, std::span<const std::uint32_t> documents)
    : weights(analysis.terms.size()), is_name(analysis.terms.size()) {
  OpeningReader reader(analysis.terms.size());
  std::vector<const Language*> known_languages;
  for (const std::uint32_t document : documents) {
    if (const Heading* title = title_of(analysis, document)) {
      reader.add(title->tokens, false);
      ++titled;
    }
    reader.add(body_tokens(analysis, document), true);
    reader.finish(*this);

    const auto known = std::ranges::find(known_languages, analysis.languages[document]);
    languages.push_back(known - known_languages.begin());
    if (known == known_languages.end()) known_languages.push_back(analysis.languages[document]);
  }
  std::ranges::transform(reader.name_votes, is_name.begin(),
                         [](auto votes) { return votes > 0 ? 1 : 0; });
  spreads = weights.column_counts();
}

}  // namespace zubda
