#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "features/term_matrix.hpp"

namespace zubda {

/// Steps that a paper defines over all pairs of sentences are exact up to this many.
inline constexpr std::size_t exact_sentences = 2000;

/// Calls visit(later, earlier, dot product) for the pairs of rows that share a column, in rising
/// order of `later`. Past `exact_rows` rows, a term links a row only to the last few that had it.
void for_each_pair(const TermMatrix& matrix, auto visit, std::size_t exact_rows = exact_sentences) {
  constexpr std::uint32_t bounded_reach = 8;
  const std::uint32_t reach = matrix.rows() <= exact_rows ? matrix.rows() : bounded_reach;
  const TermMatrix by_term = matrix.transposed();
  std::vector<std::uint32_t> seen(matrix.columns());
  std::vector<float> dots(matrix.rows());
  std::vector<std::uint32_t> last_met(matrix.rows());
  std::vector<std::uint32_t> met(matrix.rows() + 1);
  for (std::uint32_t later = 0; later < matrix.rows(); ++later) {
    std::size_t count = 0;
    for (const TermMatrix::Cell cell : matrix.row(later)) {
      const std::uint32_t before = seen[cell.index]++;
      const std::uint32_t taken = std::min(before, reach);
      for (const auto [earlier, value] : by_term.row(cell.index).subspan(before - taken, taken)) {
        met[count] = earlier;
        count += last_met[earlier] != later ? 1 : 0;
        last_met[earlier] = later;
        dots[earlier] += cell.value * value;
      }
    }
    for (const std::uint32_t earlier : std::span(met).first(count)) {
      visit(later, earlier, dots[earlier]);
      dots[earlier] = 0;
    }
  }
}

}  // namespace zubda
