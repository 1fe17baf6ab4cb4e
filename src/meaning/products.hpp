#pragma once

#include <Eigen/Core>
#include <cstdint>

#include "meaning/vectors.hpp"

// Matrix products by oneDNN, which picks its instructions for the processor. Each runs on the
// calling thread alone.

namespace zubda::meaning {

template <class Value>
using Rows = Eigen::Matrix<Value, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// Loads oneDNN now. Throws Error if it is not installed.
void load_products();

/// out = left × rightᵀ, where `right` has a row for each column of `out`.
void multiply_integers(const Rows<std::uint8_t>& left, const std::int8_t* right,
                       Rows<std::int32_t>& out);

/// out = left × right
void multiply(const Eigen::Ref<const Vectors>& left, const Eigen::Ref<const Vectors>& right,
              Eigen::Ref<Vectors> out);

/// The dot product of each row of `left` with each row of `right`.
Vectors dot_products(const Eigen::Ref<const Vectors>& left, const Eigen::Ref<const Vectors>& right);

}  // namespace zubda::meaning
