#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "features/term_matrix.hpp"
#include "text/analysis.hpp"

namespace zubda {

/// The titles and first words of documents, which say what their stories are. Reading no further
/// also makes a brief and a feature comparable.
struct Openings {
  /// `documents` are indices of the analysis's, and become the rows.
  Openings(const Analysis& analysis, std::span<const std::uint32_t> documents);

  /// A term weighs more when it comes early and often.
  TermMatrix weights;
  /// How often each term occurs, cell for cell.
  std::vector<std::uint8_t> counts;
  /// By term: 1 for a number or a word that is nearly always capitalized, and otherwise 0.
  std::vector<float> is_name;
  /// By term: how many rows have it.
  std::vector<std::uint32_t> spreads;
  /// How many of the documents have a title.
  std::size_t titled = 0;
  /// By row: a small number for its language.
  std::vector<std::uint32_t> languages;
};

}  // namespace zubda
