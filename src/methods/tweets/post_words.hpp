#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "features/term_matrix.hpp"
#include "text/analysis.hpp"

namespace zubda {

struct WordSettings {
  /// The cross-correlation at which two words are one term.
  double match = 0;
  /// A post with fewer content words is near-empty.
  std::size_t fewest_words = 0;
};

/// Section 4.1: each post's content words as matched terms. The near-empty posts have no row,
/// unless all are such.
class PostWords {
 public:
  PostWords(const Analysis& analysis, const WordSettings& settings);

  std::size_t rows() const { return sentences_.size(); }
  std::size_t sentence_of(std::size_t row) const { return sentences_[row]; }
  /// In the order written.
  std::span<const TermId> terms_of(std::size_t row) const {
    return {terms_.data() + starts_[row], terms_.data() + starts_[row + 1]};
  }
  const TermMatrix& counts() const { return counts_; }
  /// By row: one over the number of posts with the very same terms, so that together they count
  /// once, and a flood of retweets does not become the norm.
  std::span<const double> weights() const { return weights_; }

 private:
  std::vector<std::uint32_t> sentences_;
  std::vector<TermId> terms_;
  std::vector<std::size_t> starts_{0};
  TermMatrix counts_{0};
  std::vector<double> weights_;
};

/// Adds a row that counts the columns listed, and leaves the list in another order.
void add_counted_row(TermMatrix& matrix, std::span<std::uint32_t> columns);

/// With 1 in place of each count.
TermMatrix presence_of(TermMatrix counts);

}  // namespace zubda
