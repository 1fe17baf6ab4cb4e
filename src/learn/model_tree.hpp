#pragma once

#include <cstddef>
#include <vector>

#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "learn/least_squares.hpp"

namespace zubda {

struct TreeSettings {
  /// A node with fewer rows is not split.
  std::size_t fewest_to_split = 4;
  bool prune = true;
  bool smooth = true;
  /// Unless empty, splits test only these attributes, and linear models may use any of them, not
  /// just those tested below their node: a tree of a few large leaves tests too few. Rising.
  std::vector<std::size_t> subspace{};
};

/// An M5 model tree (Quinlan 1992; Wang and Witten 1997): a regression tree with a linear model in
/// each leaf. Where the papers and Weka's M5P differ, this follows Weka.
class ModelTree {
 public:
  /// `rows` is not empty.
  static ModelTree fit(const Dataset& data, Rows rows, const TreeSettings& settings = {});
  static ModelTree fit(const Dataset& data, const TreeSettings& settings = {});

  double predict(const Columns& attributes, std::size_t row) const;
  std::size_t leaves() const { return (nodes_.size() + 1) / 2; }

  /// A split is [attribute, threshold, the index of its right child], and its left child, for
  /// values up to the threshold, comes next. A leaf is [intercept, [attribute, weight, ...]].
  void write(JsonWriter& writer) const;
  /// Throws Error if it is damaged, or needs more attributes than there are.
  static ModelTree read(Json json, std::size_t attributes);

 private:
  class Grower;

  struct Node {
    std::size_t attribute = 0;
    double threshold = 0;
    /// 0 in a leaf.
    std::size_t right = 0;
    /// In a leaf, with the smoothing folded in.
    LinearModel model{};
  };

  /// Each node comes before its children.
  std::vector<Node> nodes_;
};

}  // namespace zubda
