#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "text/analysis.hpp"

namespace zubda {

/// A sparse matrix, stored by rows: sentences by terms, or transposed, terms by sentences.
class TermMatrix {
 public:
  struct Cell {
    std::uint32_t index;
    float value;
  };

  enum class Words : std::uint8_t { content, all };

  explicit TermMatrix(std::size_t columns) : columns_(columns) {}
  /// How often each sentence has each term. A row's terms are in order of appearance.
  explicit TermMatrix(const Analysis& analysis, Words words = Words::content);

  std::size_t rows() const { return starts_.size() - 1; }
  std::size_t columns() const { return columns_; }
  std::span<const Cell> row(std::size_t index) const {
    return {cells_.data() + starts_[index], cells_.data() + starts_[index + 1]};
  }
  std::span<const Cell> cells() const { return cells_; }

  void reserve(std::size_t cells) { cells_.reserve(cells); }
  void add_row(std::span<const Cell> cells);
  /// Its rows are in order of index.
  TermMatrix transposed() const;

  /// Each term's count in all the text.
  std::vector<double> column_sums() const;
  /// The number of sentences that have each term.
  std::vector<std::uint32_t> column_counts() const;
  double row_norm(std::size_t index) const;
  double dot(std::size_t row_index, std::span<const double> by_column) const;

  /// Replaces each value by value_of(cell).
  void reweigh(auto value_of) {
    for (Cell& cell : cells_) cell.value = static_cast<float>(value_of(cell));
  }
  /// Scales rows to length 1, so that their dot products are cosines.
  void normalize_rows();

 private:
  std::size_t columns_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<Cell> cells_;
};

}  // namespace zubda
