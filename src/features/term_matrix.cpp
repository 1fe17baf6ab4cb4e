#include "features/term_matrix.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace zubda {

TermMatrix::TermMatrix(const Analysis& analysis, Words words) : columns_(analysis.terms.size()) {
  starts_.reserve(analysis.sentences.size() + 1);
  // The spare cell takes the last write that is not kept.
  const auto is_counted = [&](Token token) { return words == Words::all || !token.is_stop; };
  cells_.resize(std::ranges::count_if(analysis.tokens, is_counted) + 1);
  std::vector<std::uint32_t> past_cell(columns_);
  std::uint32_t size = 0;
  for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
    const std::uint32_t start = size;
    for (const Token token : analysis.tokens_of(s)) {
      // Free of branches, which the mix of stop words and others would defeat.
      const bool counts = is_counted(token);
      const bool is_new = past_cell[token.term] <= start;
      const std::uint32_t cell = is_new ? size : past_cell[token.term] - 1;
      cells_[size] = {token.term, 0};
      cells_[cell].value += 1;
      past_cell[token.term] = counts ? cell + 1 : 0;
      size += static_cast<std::uint32_t>(counts && is_new);
    }
    starts_.push_back(size);
  }
  cells_.resize(size);
}

void TermMatrix::add_row(std::span<const Cell> cells) {
  cells_.insert(cells_.end(), cells.begin(), cells.end());
  starts_.push_back(cells_.size());
}

TermMatrix TermMatrix::transposed() const {
  TermMatrix result(rows());
  std::vector<std::uint32_t> next = column_counts();
  result.starts_.resize(columns_ + 1);
  std::inclusive_scan(next.begin(), next.end(), result.starts_.begin() + 1);
  next.assign(result.starts_.begin(), result.starts_.end());
  result.cells_.resize(cells_.size());
  for (std::uint32_t index = 0; index < rows(); ++index) {
    for (const Cell cell : row(index)) result.cells_[next[cell.index]++] = {index, cell.value};
  }
  return result;
}

std::vector<double> TermMatrix::column_sums() const {
  std::vector<double> sums(columns_);
  for (const Cell cell : cells_) sums[cell.index] += cell.value;
  return sums;
}

std::vector<std::uint32_t> TermMatrix::column_counts() const {
  std::vector<std::uint32_t> counts(columns_);
  for (const Cell cell : cells_) ++counts[cell.index];
  return counts;
}

double TermMatrix::row_norm(std::size_t index) const {
  double squares = 0;
  for (const Cell cell : row(index)) squares += static_cast<double>(cell.value) * cell.value;
  return std::sqrt(squares);
}

double TermMatrix::dot(std::size_t row_index, std::span<const double> by_column) const {
  double sum = 0;
  for (const Cell cell : row(row_index)) sum += cell.value * by_column[cell.index];
  return sum;
}

void TermMatrix::normalize_rows() {
  for (std::size_t index = 0; index < rows(); ++index) {
    const auto norm = static_cast<float>(row_norm(index));
    if (norm == 0) continue;
    for (std::uint32_t at = starts_[index]; at < starts_[index + 1]; ++at) cells_[at].value /= norm;
  }
}

}  // namespace zubda
