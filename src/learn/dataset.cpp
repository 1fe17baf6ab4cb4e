#include "learn/dataset.hpp"

#include <cmath>

namespace zubda {

Moments moments_of(std::span<const double> values, std::span<const double> weights) {
  if (values.empty()) return {};
  const auto weight = [&](std::size_t i) { return weights.empty() ? 1 : weights[i]; };
  double total = 0;
  double shifted_sum = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    total += weight(i);
    shifted_sum += weight(i) * (values[i] - values.front());
  }
  const double mean = values.front() + shifted_sum / total;
  double squares = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    squares += weight(i) * (values[i] - mean) * (values[i] - mean);
  }
  return {mean, std::sqrt(squares / total)};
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
