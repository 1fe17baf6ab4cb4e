#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

#include "methods/auto/forecast.hpp"

namespace zubda {

/// By stage. Changing a feature changes what stored models mean, and so their format version.
inline constexpr std::array<std::size_t, stages.size()> feature_counts = {20, 17, 34};

struct FeatureRows {
  std::span<const std::string_view> names;
  /// Row after row.
  std::span<const float> values;
  /// What each row's score starts from.
  std::span<const float> offsets;
};

/// Hands over a stage's features a few rows at a time, so that they are never all in memory. The
/// rows are the terms, the pairs in order of first occurrence, or the sentences. No feature names a
/// word or a language.
void describe(const Forecast& forecast, Stage stage,
              const std::function<void(const FeatureRows&)>& receive);

}  // namespace zubda
