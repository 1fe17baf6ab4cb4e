#include "learn/network.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <numbers>
#include <numeric>

#include "learn/lanes.hpp"

namespace zubda {
namespace {

static_assert(Network::block == 2 * lanes);

/// Scores by the block of units that starts at `unit`.
ALSO_FOR_AVX2 void score_rows(const Network& network, std::size_t unit, const float* rows,
                              std::span<float> scores, float* activations) {
  // Four rows at once share each load of the weights, and keep the adders busy.
  constexpr std::size_t together = 4;
  const std::size_t width = network.inputs;
  const std::size_t stride = network.units / lanes;
  const auto* weights = reinterpret_cast<const Lanes*>(&network.weights[unit]);
  const Lanes* biases = weights + network.bias_row() * stride;
  const Lanes* output = weights + network.output_row() * stride;
  for (std::size_t first = 0; first < scores.size(); first += together) {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): templates drop a vector's attributes
    struct {
      const float* row;
      Lanes low;
      Lanes high;
    } sums[together];
#pragma GCC unroll 4
    for (std::size_t r = 0; r < together; ++r) {
      sums[r] = {rows + std::min(first + r, scores.size() - 1) * width, biases[0], biases[1]};
    }
    for (std::size_t i = 0; i < width; ++i) {
#pragma GCC unroll 4
      for (auto& [row, low, high] : sums) {
        low += row[i] * weights[i * stride];
        high += row[i] * weights[i * stride + 1];
      }
    }
#pragma GCC unroll 4
    for (std::size_t r = 0; r < together; ++r) {
      if (first + r == scores.size()) break;
      const Lanes low = sums[r].low > 0 ? sums[r].low : 0;
      const Lanes high = sums[r].high > 0 ? sums[r].high : 0;
      const Lanes parts = low * output[0] + high * output[1];
      scores[first + r] += ((parts[0] + parts[4]) + (parts[2] + parts[6])) +
                           ((parts[1] + parts[5]) + (parts[3] + parts[7]));
      if (activations == nullptr) continue;
      auto* kept = reinterpret_cast<Lanes*>(activations + (first + r) * network.units + unit);
      kept[0] = low;
      kept[1] = high;
    }
  }
}

/// For x up to 0, to four digits. Unlike std::exp it vectorises, and is the same in every C
/// library.
inline float quick_exp(float x) {
  const float power = std::max(x, -80.0F) * std::numbers::log2e_v<float> + 127;
  const auto whole = static_cast<std::int32_t>(power);
  const float part = power - static_cast<float>(whole);
  return std::bit_cast<float>(whole << 23) *
         (1 + part * (0.6951F + part * (0.2276F + part * 0.0773F)));
}

/// Like std::accumulate, but in several chains at once, and in the same order on any processor.
template <typename Total>
Total fold_in_lanes(std::span<const float> values, Total start, auto combine) {
  std::array<Total, lanes> totals;
  totals.fill(start);
  for (; values.size() >= lanes; values = values.subspan(lanes)) {
    for (std::size_t i = 0; i < lanes; ++i) totals[i] = combine(totals[i], values[i]);
  }
  return std::accumulate(values.begin(), values.end(),
                         std::accumulate(totals.begin(), totals.end(), start, combine), combine);
}

}  // namespace

void Network::add_scores(std::span<const float> rows, std::span<float> scores,
                         std::span<float> activations) const {
  for (std::size_t unit = 0; unit < units; unit += block)
    score_rows(*this, unit, rows.data(), scores,
               activations.empty() ? nullptr : activations.data());
}

void Network::fix_first_inputs(std::span<const float> values) {
  for (std::size_t i = 0; i < values.size(); ++i) add_scaled(row(bias_row()), row(i), values[i]);
  weights.erase(weights.begin(),
                weights.begin() + static_cast<std::ptrdiff_t>(values.size() * units));
  inputs -= values.size();
}

void add_scaled(std::span<float> sums, std::span<const float> values, float factor) {
  for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += factor * values[i];
}

void softmax(std::span<float> scores) {
  if (scores.empty()) return;
  const float top =
      fold_in_lanes(scores, scores.front(), [](float a, float b) { return std::max(a, b); });
  for (float& score : scores) score = quick_exp(score - top);
  const double sum = fold_in_lanes(scores, 0.0, std::plus());
  const auto scale = static_cast<float>(1 / sum);
  for (float& score : scores) score *= scale;
}

}  // namespace zubda
