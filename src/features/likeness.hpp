#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "features/term_matrix.hpp"

namespace zubda {

/// What the usual measures need to know of a sentence and another text. One that would divide by 0
/// is 0.
struct Likeness {
  double overlap() const { return shared > 0 ? shared / std::min(size, other_size) : 0; }
  double jaccard() const { return shared > 0 ? shared / (size + other_size - shared) : 0; }
  double cosine() const { return dot > 0 ? dot / std::sqrt(squares * other_squares) : 0; }

  /// Of their sets of columns.
  double shared = 0;
  double size = 0;
  double other_size = 0;
  /// Of their vectors.
  double dot = 0;
  double squares = 0;
  double other_squares = 0;
};

/// Each row of `matrix` beside its document's row of `titles`.
std::vector<Likeness> likeness_to_titles(const TermMatrix& matrix, const TermMatrix& titles,
                                         std::span<const Sentence> sentences);

/// Each row beside the sum of all the others.
std::vector<Likeness> likeness_to_rest(const TermMatrix& matrix);

}  // namespace zubda
