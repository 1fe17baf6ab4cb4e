#pragma once

#include <cstdint>
#include <span>

#include "group/modularity.hpp"
#include "meaning/embedder.hpp"
#include "text/analysis.hpp"

// What `meaning` adds to the words of posts, in finding their themes.

namespace zubda {

/// Blends the encoder's cosines into the weights of the sample's pairs.
void blend_in_meaning(PairWeights& weights, const Analysis& analysis,
                      std::span<const std::uint32_t> sample, const meaning::Embedder& model);

/// Compares the posts outside the sample with its themes, by the far cheaper static vectors.
class StaticThemes {
 public:
  StaticThemes(const Analysis& analysis, std::span<const std::uint32_t> sample,
               const Clustering& themes, const meaning::Embedder& model);

  /// By post and theme.
  meaning::Vectors cosines(std::span<const std::uint32_t> posts) const;

 private:
  const Analysis& analysis_;
  const meaning::Embedder& model_;
  Eigen::RowVectorXf mean_;
  meaning::Vectors centroids_;
};

}  // namespace zubda
