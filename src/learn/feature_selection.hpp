#pragma once

#include <cstddef>
#include <vector>

#include "learn/dataset.hpp"

namespace zubda {

struct AttributeSubset {
  /// In rising order.
  std::vector<std::size_t> attributes;
  /// Of the subset that the search found, before the locally predictive attributes joined it.
  double merit = 0;
};

/// Correlation-based feature selection (Hall 1999) by best-first search, as in Weka: attributes
/// that go with the target and not with each other. An attribute counts in proportion to its
/// deviation, so standardise them first unless they share a unit.
AttributeSubset select_attributes(const Dataset& data);

}  // namespace zubda
