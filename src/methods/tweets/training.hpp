#pragma once

#include <span>

#include "methods/tweets/ranker.hpp"
#include "zubda/train.hpp"

namespace zubda {

struct Curriculum {
  WordSettings words;
  /// The extended features, and not a selection of the paper's.
  bool is_extended = false;
  /// With more than one, each is fitted to a random draw of the posts and of the features.
  std::size_t trees = 1;
  TreeSettings tree;
};

/// Sections 4.3 and 4.4. Each example is a topic. Throws Error if none has posts of unequal grades.
std::vector<RankerStage> train_stages(std::span<const Example> examples,
                                      const Curriculum& curriculum, const TrainOptions& options);

}  // namespace zubda
