#pragma once

#include <Eigen/Core>
#include <span>

namespace zubda::meaning {

/// A vector in each row.
using Vectors = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

template <class Value>
auto as_row(std::span<const Value> values) {
  return Eigen::Map<const Eigen::Array<Value, 1, Eigen::Dynamic>>(values.data(),
                                                                  std::ssize(values));
}

}  // namespace zubda::meaning
