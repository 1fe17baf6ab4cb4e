#pragma once

#include "group/clustering.hpp"
#include "group/openings.hpp"

namespace zubda {

struct Stories {
  /// By story: its rows, the most central first.
  std::vector<std::vector<std::uint32_t>> by_centrality() const;

  /// Of the rows of the openings.
  Clustering clustering;
  /// By row: its average likeness to the documents of its story; 0 if it is alone.
  std::vector<float> centrality;
};

/// Finds which documents tell the same story, however many stories there are.
Stories find_stories(const Openings& openings);

}  // namespace zubda
