#include "learn/feature_selection.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace zubda {
namespace {

/// Absolute Pearson correlations, in single precision as Weka has them, so that ties fall alike.
class Correlations {
 public:
  explicit Correlations(const Dataset& data) {
    Columns columns = data.attributes;
    columns.push_back(data.target);
    std::vector<bool> varies;
    for (std::vector<double>& column : columns) {
      const double deviation = moments_of(column).deviation;
      varies.push_back(deviation > 0);
      deviations_.push_back(deviation > 0 ? deviation : 1);
      standardize(column);
    }
    for (std::size_t a = 0; a < columns.size(); ++a) {
      std::vector<float>& row = below_diagonal_.emplace_back();
      for (std::size_t b = 0; b < a; ++b) {
        const double sum =
            std::inner_product(columns[a].begin(), columns[a].end(), columns[b].begin(), 0.0);
        // A constant attribute adds nothing to any other, so it counts as wholly redundant.
        const bool is_redundant = a < data.attributes.size() && !(varies[a] && varies[b]);
        row.push_back(is_redundant ? 1 : std::abs(sum) / static_cast<double>(data.target.size()));
      }
    }
  }

  std::size_t attributes() const { return deviations_.size() - 1; }
  double between(std::size_t a, std::size_t b) const {
    return below_diagonal_[std::max(a, b)][std::min(a, b)];
  }
  double with_target(std::size_t attribute) const { return between(attribute, attributes()); }

  /// The correlation of the target with the sum of the attributes.
  double merit(std::span<const std::size_t> subset) const {
    double relevance = 0;
    double variance = 0;
    for (const std::size_t a : subset) {
      relevance += deviations_[a] * with_target(a);
      for (const std::size_t b : subset) {
        variance += deviations_[a] * deviations_[b] * (a == b ? 1 : between(a, b));
      }
    }
    return relevance / std::sqrt(variance);
  }

 private:
  std::vector<double> deviations_;
  std::vector<std::vector<float>> below_diagonal_;
};

AttributeSubset search_best_first(const Correlations& correlations) {
  constexpr std::size_t patience = 5;
  constexpr double least_gain = 1e-5;
  AttributeSubset best;
  std::vector<AttributeSubset> open{best};
  for (std::size_t stale = 0; stale < patience && !open.empty();) {
    const AttributeSubset parent = std::move(open.front());
    open.erase(open.begin());
    ++stale;
    for (std::size_t added = 0; added < correlations.attributes(); ++added) {
      if (std::ranges::binary_search(parent.attributes, added)) continue;
      AttributeSubset child = parent;
      child.attributes.insert(std::ranges::upper_bound(child.attributes, added), added);
      child.merit = correlations.merit(child.attributes);
      if (child.merit - best.merit > least_gain) {
        best = child;
        stale = 0;
      }
      open.insert(
          std::ranges::upper_bound(open, child.merit, std::greater(), &AttributeSubset::merit),
          child);
      if (open.size() > patience) open.pop_back();
    }
  }
  return best;
}

/// Adds each attribute that goes with the target more than with any that is selected.
void add_locally_predictive(const Correlations& correlations, std::vector<std::size_t>& selected) {
  std::vector<std::size_t> order(correlations.attributes());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t each) { return correlations.with_target(each); });
  for (const std::size_t candidate : order) {
    const auto covers = [&](std::size_t each) {
      return each == candidate ||
             correlations.between(each, candidate) > correlations.with_target(candidate);
    };
    if (std::ranges::none_of(selected, covers)) selected.push_back(candidate);
  }
  std::ranges::sort(selected);
}

}  // namespace

AttributeSubset select_attributes(const Dataset& data) {
  const Correlations correlations(data);
  AttributeSubset subset = search_best_first(correlations);
  add_locally_predictive(correlations, subset.attributes);
  return subset;
}

}  // namespace zubda
