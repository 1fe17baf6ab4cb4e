#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "methods/linear.hpp"
#include "methods/muse/text_models.hpp"

namespace zubda::muse {

inline constexpr std::size_t metric_count = 31;

struct Metric {
  std::string_view name;
  Column (*measure)(TextModels&);
};

/// Table 1 of Litvak, Last and Friedman (2010).
std::span<const Metric, metric_count> metrics();

/// From 0 for the text's lowest value to 1 for its highest; all 0 if they are equal.
Column scaled(Column values);

}  // namespace zubda::muse
