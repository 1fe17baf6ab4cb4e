#include "features/likeness.hpp"

namespace zubda {

std::vector<Likeness> likeness_to_titles(const TermMatrix& matrix, const TermMatrix& titles,
                                         std::span<const Sentence> sentences) {
  std::vector<Likeness> found(matrix.rows());
  std::vector<float> in_title(titles.columns());
  std::span<const TermMatrix::Cell> title;
  double title_squares = 0;
  for (std::size_t s = 0; s < matrix.rows(); ++s) {
    if (sentences[s].position == 0) {
      for (const TermMatrix::Cell cell : title) in_title[cell.index] = 0;
      title = titles.row(sentences[s].document);
      title_squares = 0;
      for (const TermMatrix::Cell cell : title) {
        in_title[cell.index] = cell.value;
        title_squares += static_cast<double>(cell.value) * cell.value;
      }
    }
    Likeness& likeness = found[s];
    likeness.other_size = static_cast<double>(title.size());
    likeness.other_squares = title_squares;
    for (const TermMatrix::Cell cell : matrix.row(s)) {
      const double value = cell.value;
      likeness.size += 1;
      likeness.shared += in_title[cell.index] > 0 ? 1 : 0;
      likeness.dot += value * in_title[cell.index];
      likeness.squares += value * value;
    }
  }
  return found;
}

std::vector<Likeness> likeness_to_rest(const TermMatrix& matrix) {
  const std::vector<double> totals = matrix.column_sums();
  Likeness whole;
  for (const double total : totals) {
    whole.other_size += total > 0 ? 1 : 0;
    whole.other_squares += total * total;
  }
  std::vector<Likeness> found(matrix.rows(), whole);
  for (std::size_t s = 0; s < matrix.rows(); ++s) {
    Likeness& likeness = found[s];
    for (const TermMatrix::Cell cell : matrix.row(s)) {
      const double value = cell.value;
      const double total = totals[cell.index];
      const double rest = total - value;
      likeness.size += 1;
      likeness.shared += rest > 0 ? 1 : 0;
      likeness.dot += value * rest;
      likeness.squares += value * value;
      likeness.other_squares -= total * total - rest * rest;
    }
    likeness.other_size -= likeness.size - likeness.shared;
  }
  return found;
}

}  // namespace zubda
