#include "learn/dataset.hpp"

#include <cmath>

namespace zubda {

Moments moments_of(std::span<const double> values) {
  if (values.empty()) return {};
  const auto count = static_cast<double>(values.size());
  double shifted_sum = 0;
  for (const double value : values) shifted_sum += value - values.front();
  const double mean = values.front() + shifted_sum / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {mean, std::sqrt(squares / count)};
}

void standardize(std::span<double> values) {
  const auto [mean, deviation] = moments_of(values);
  for (double& value : values) value = deviation > 0 ? (value - mean) / deviation : 0;
}

std::vector<double> gather(std::span<const double> column, Rows rows) {
  std::vector<double> values;
  values.reserve(rows.size());
  for (const std::uint32_t row : rows) values.push_back(column[row]);
  return values;
}

}  // namespace zubda
