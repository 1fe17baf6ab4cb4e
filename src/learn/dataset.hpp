#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace zubda {

/// A table of numbers, stored by columns.
using Columns = std::vector<std::vector<double>>;

/// Rows of a table, by index. A row may be listed more than once.
using Rows = std::span<const std::uint32_t>;

/// Cases for regression: a column for each attribute, and the value to predict.
struct Dataset {
  Columns attributes;
  std::vector<double> target;
};

/// Of a whole population, and not a sample of one.
struct Moments {
  double mean = 0;
  double deviation = 0;
};

/// The deviation of equal values is exactly 0. Without `weights`, all count alike.
Moments moments_of(std::span<const double> values, std::span<const double> weights = {});

/// To a mean of 0 and a deviation of 1; equal values all become 0.
void standardize(std::span<double> values);

std::vector<double> gather(std::span<const double> column, Rows rows);

}  // namespace zubda
