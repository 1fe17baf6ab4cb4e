#include "learn/network.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <numbers>
#include <numeric>

// Compiled twice and chosen at run time. Sums keep their order, so both give the same bits.
#ifdef __x86_64__
#define ALSO_FOR_AVX2 __attribute__((target_clones("avx2", "default")))
#else
#define ALSO_FOR_AVX2
#endif

namespace zubda {
namespace {

constexpr std::size_t lanes = 8;
using Half = float __attribute__((vector_size(lanes * sizeof(float)), aligned(4), may_alias));
static_assert(Network::units == 2 * lanes);

/// Four rows at once share each load of the weights, and keep the adders busy.
constexpr std::size_t group = 4;

ALSO_FOR_AVX2 void score_rows(const Network& network, const float* rows, std::span<float> scores,
                              float* activations) {
  const std::size_t width = network.inputs();
  const auto* hidden = reinterpret_cast<const Half*>(network.hidden.data());
  const auto* output = reinterpret_cast<const Half*>(network.output.data());
  for (std::size_t first = 0; first < scores.size(); first += group) {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): templates drop a vector's attributes
    struct {
      const float* row;
      Half low;
      Half high;
    } sums[group];
#pragma GCC unroll 4
    for (std::size_t r = 0; r < group; ++r) {
      sums[r] = {rows + std::min(first + r, scores.size() - 1) * width, hidden[2 * width],
                 hidden[2 * width + 1]};
    }
    for (std::size_t i = 0; i < width; ++i) {
#pragma GCC unroll 4
      for (auto& [row, low, high] : sums) {
        low += row[i] * hidden[2 * i];
        high += row[i] * hidden[2 * i + 1];
      }
    }
#pragma GCC unroll 4
    for (std::size_t r = 0; r < group; ++r) {
      if (first + r == scores.size()) break;
      const Half low = sums[r].low > 0 ? sums[r].low : 0;
      const Half high = sums[r].high > 0 ? sums[r].high : 0;
      const Half parts = low * output[0] + high * output[1];
      scores[first + r] += ((parts[0] + parts[4]) + (parts[2] + parts[6])) +
                           ((parts[1] + parts[5]) + (parts[3] + parts[7]));
      if (activations == nullptr) continue;
      auto* kept = reinterpret_cast<Half*>(activations + (first + r) * Network::units);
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
  score_rows(*this, rows.data(), scores, activations.empty() ? nullptr : activations.data());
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
