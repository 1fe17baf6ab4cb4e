#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace zubda {

/// A row for each example, one at least, and the same columns in each row.
using Sample = std::span<const std::vector<double>>;

struct Interval {
  double low;
  double high;
};

std::vector<double> column_means(Sample sample);

/// For each column's mean: the middle 95% of its means over resamples of the rows.
std::vector<Interval> bootstrap_intervals(Sample sample, std::size_t resamples, std::uint64_t seed);

/// For each column: the chance of so large a difference of means, either way, if the two values of
/// each row had been swapped at random. Exact where `resamples` covers every way to swap.
std::vector<double> paired_p_values(Sample one, Sample other, std::size_t resamples,
                                    std::uint64_t seed);

/// The fold of each of `count` examples. The folds' sizes differ by one at most.
std::vector<std::size_t> assign_folds(std::size_t count, std::size_t folds, std::uint64_t seed);

}  // namespace zubda
