#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/json_writer.hpp"
#include "learn/network.hpp"

namespace zubda {

/// Networks that were fitted from different seeds. Their mean varies less than any one of them.
struct Ensemble {
  /// Reads models/NAME.json, which must have been fitted on these features. Keep it in a static.
  static Ensemble built_in(std::string_view name, std::span<const std::string_view> features);

  /// Writes the members that built_in() reads.
  void write(std::span<const std::string_view> features, JsonWriter& writer) const;

  /// For each row, the logarithm of its chance to be the one sought, up to a constant.
  /// `offsets`, unless empty, are what the scores start from, as they did in training.
  std::vector<float> scores(std::span<const float> rows, std::span<const float> offsets = {}) const;

  std::vector<Network> networks;
};

}  // namespace zubda
