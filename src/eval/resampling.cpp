#include "eval/resampling.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/random.hpp"

namespace zubda {
namespace {

/// The column means of as many rows as the sample has, each of which row(i) gives.
std::vector<double> means_of(Sample sample, auto row) {
  std::vector<double> means(sample.front().size());
  for (std::size_t i = 0; i < sample.size(); ++i) {
    std::ranges::transform(means, row(i), means.begin(), std::plus());
  }
  for (double& mean : means) mean /= sample.size();
  return means;
}

/// The differences of the means, with the rows swapped for which is_swapped(i).
std::vector<double> gaps(Sample one, Sample other, auto is_swapped) {
  std::vector<double> difference(one.front().size());
  return means_of(one, [&](std::size_t i) {
    const bool swapped = is_swapped(i);
    std::ranges::transform((swapped ? other : one)[i], (swapped ? one : other)[i],
                           difference.begin(), std::minus());
    return std::span(difference);
  });
}

}  // namespace

std::vector<double> column_means(Sample sample) {
  return means_of(sample, [&](std::size_t i) { return std::span(sample[i]); });
}

std::vector<Interval> bootstrap_intervals(Sample sample, std::size_t resamples,
                                          std::uint64_t seed) {
  Random random(seed);
  const auto draw = [&](std::size_t) { return std::span(sample[random.below(sample.size())]); };
  std::vector<std::vector<double>> columns(sample.front().size());
  for (std::size_t round = 0; round < resamples; ++round) {
    const std::vector<double> means = means_of(sample, draw);
    for (std::size_t c = 0; c < means.size(); ++c) columns[c].push_back(means[c]);
  }
  const std::size_t tail = resamples / 40;
  std::vector<Interval> intervals;
  for (std::vector<double>& means : columns) {
    std::ranges::sort(means);
    intervals.push_back({means[tail], means[resamples - 1 - tail]});
  }
  return intervals;
}

std::vector<double> paired_p_values(Sample one, Sample other, std::size_t resamples,
                                    std::uint64_t seed) {
  // Sums that are equal on paper may differ in their last bits.
  constexpr double slack = 1e-12;
  const bool is_exact = one.size() < static_cast<std::size_t>(std::bit_width(resamples));
  const std::size_t rounds = is_exact ? std::size_t{1} << one.size() : resamples + 1;
  const std::vector<double> observed = gaps(one, other, [](std::size_t) { return false; });
  Random random(seed);
  // The first round is the one observed.
  std::vector<double> as_large(observed.size(), 1);
  for (std::size_t round = 1; round < rounds; ++round) {
    const std::vector<double> drawn = gaps(one, other, [&](std::size_t i) {
      return (is_exact ? round >> i & 1 : random.below(2)) != 0;
    });
    for (std::size_t c = 0; c < drawn.size(); ++c) {
      as_large[c] += std::abs(drawn[c]) >= std::abs(observed[c]) - slack ? 1 : 0;
    }
  }
  for (double& count : as_large) count /= rounds;
  return as_large;
}

std::vector<std::size_t> assign_folds(std::size_t count, std::size_t folds, std::uint64_t seed) {
  std::vector<std::size_t> assigned(count);
  for (std::size_t i = 0; i < count; ++i) assigned[i] = i % folds;
  Random(seed).shuffle(assigned);
  return assigned;
}

}  // namespace zubda
