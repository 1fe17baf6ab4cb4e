#include "learn/least_squares.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace zubda {
namespace {

/// The normal equations of standardised columns, which serve any subset of them.
class NormalEquations {
 public:
  struct Fit {
    /// Indices among the attributes that vary.
    std::vector<std::size_t> subset;
    LinearModel model;
    /// The size of each weight, in deviations of the target for one of its attribute.
    std::vector<double> strengths;
  };

  NormalEquations(const Dataset& data, Rows rows, std::span<const std::size_t> candidates)
      : count_(static_cast<double>(rows.size())) {
    Columns columns;
    for (const std::size_t attribute : candidates) {
      std::vector<double> column = gather(data.attributes[attribute], rows);
      const Moments moments = moments_of(column);
      if (moments.deviation == 0) continue;
      varying_.emplace_back(attribute, moments);
      columns.push_back(std::move(column));
    }
    target_ = moments_of(columns.emplace_back(gather(data.target, rows)));
    for (std::vector<double>& column : columns) standardize(column);
    // Summed in order, not by Eigen, whose blocking follows the processor's caches.
    products_.resize(columns.size(), columns.size());
    for (std::size_t a = 0; a < columns.size(); ++a) {
      for (std::size_t b = 0; b <= a; ++b) {
        products_(a, b) = products_(b, a) =
            std::inner_product(columns[a].begin(), columns[a].end(), columns[b].begin(), 0.0);
      }
    }
  }

  Fit fit_all() const {
    std::vector<std::size_t> all(varying_.size());
    std::iota(all.begin(), all.end(), 0);
    return fit(std::move(all));
  }

  Fit fit_without(const Fit& wider, std::vector<double>::const_iterator strength) const {
    std::vector<std::size_t> subset = wider.subset;
    subset.erase(subset.begin() + (strength - wider.strengths.begin()));
    return fit(std::move(subset));
  }

 private:
  Fit fit(std::vector<std::size_t> subset) const {
    constexpr double ridge = 1e-8;
    Fit fit{std::move(subset), {.intercept = target_.mean}, {}};
    if (fit.subset.empty()) return fit;
    Eigen::MatrixXd left = products_(fit.subset, fit.subset);
    left.diagonal().array() += ridge * count_ / (count_ - 1);
    const Eigen::VectorXd right = products_(fit.subset, varying_.size());
    const Eigen::VectorXd weights = left.ldlt().solve(right);
    for (std::size_t i = 0; i < fit.subset.size(); ++i) {
      const auto& [attribute, moments] = varying_[fit.subset[i]];
      const double weight = weights(i) * target_.deviation / moments.deviation;
      fit.model.terms.push_back({attribute, weight});
      fit.model.intercept -= weight * moments.mean;
      fit.strengths.push_back(std::abs(weights(i)));
    }
    return fit;
  }

  double count_;
  std::vector<std::pair<std::size_t, Moments>> varying_;
  Moments target_;
  /// Of the attributes that vary, and last the target.
  Eigen::MatrixXd products_;
};

}  // namespace

double squared_error(const LinearModel& model, const Dataset& data, Rows rows) {
  double sum = 0;
  for (const std::uint32_t row : rows) {
    const double error = model.predict(data.attributes, row) - data.target[row];
    sum += error * error;
  }
  return sum;
}

LinearModel fit_linear_model(const Dataset& data, Rows rows,
                             std::span<const std::size_t> candidates) {
  constexpr double collinear_strength = 1.5;
  const NormalEquations equations(data, rows, candidates);
  NormalEquations::Fit best = equations.fit_all();
  while (!best.subset.empty() && std::ranges::max(best.strengths) > collinear_strength) {
    best = equations.fit_without(best, std::ranges::max_element(best.strengths));
  }

  const double full_error = squared_error(best.model, data, rows);
  if (full_error == 0) return best.model;
  const double freedom = static_cast<double>(rows.size()) - (best.subset.size() + 1.0);
  const auto akaike = [&](const LinearModel& model) {
    return squared_error(model, data, rows) / full_error * freedom + 2.0 * (model.terms.size() + 1);
  };
  for (double cost = akaike(best.model); !best.subset.empty();) {
    auto simpler = equations.fit_without(best, std::ranges::min_element(best.strengths));
    const double simpler_cost = akaike(simpler.model);
    if (simpler_cost >= cost) break;
    cost = simpler_cost;
    best = std::move(simpler);
  }
  return best.model;
}

}  // namespace zubda
