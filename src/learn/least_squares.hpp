#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "learn/dataset.hpp"

namespace zubda {

struct LinearModel {
  struct Term {
    std::size_t attribute;
    double weight;
  };

  double predict(const Columns& attributes, std::size_t row) const {
    double sum = intercept;
    for (const Term& term : terms) sum += term.weight * attributes[term.attribute][row];
    return sum;
  }

  double intercept = 0;
  /// In order of attribute.
  std::vector<Term> terms{};
};

double squared_error(const LinearModel& model, const Dataset& data, Rows rows);

/// Least squares on those of the `candidates`, a rising list of attributes, that earn their place:
/// collinear ones go first, then the weakest while that lowers Akaike's criterion, as in M5.
LinearModel fit_linear_model(const Dataset& data, Rows rows,
                             std::span<const std::size_t> candidates);

}  // namespace zubda
