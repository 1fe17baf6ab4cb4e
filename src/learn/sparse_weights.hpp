#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace zubda {

/// Rows that each have a few of very many features, such as words.
struct SparseRows {
  struct Row {
    /// Its stretch of `features` ends here.
    std::uint32_t end;
    /// The value of each of its features.
    float value;
  };

  std::vector<Row> rows;
  std::vector<std::uint32_t> features;
};

/// A linear model of sparse rows, learned by adaptive dual averaging (Duchi et al. 2011) with a
/// quadratic penalty. That keeps the weights of rare features near their start.
class SparseWeights {
 public:
  SparseWeights(std::span<const float> start, float rate, float penalty);

  void add_scores(const SparseRows& rows, std::span<float> scores) const;
  /// `errors` are the slopes of the loss by the rows' scores.
  void step(const SparseRows& rows, std::span<const float> errors);
  std::vector<float> weights() const;

 private:
  struct Feature {
    float weight;
    float start;
    /// Sums over all steps.
    float slopes = 0;
    float squares = 0;
  };

  std::vector<Feature> features_;
  float rate_;
  float penalty_;
  float steps_ = 0;
};

}  // namespace zubda
