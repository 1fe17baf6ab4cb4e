#pragma once

#include <array>
#include <bitset>
#include <string_view>

#include "base/json.hpp"
#include "methods/muse/metrics.hpp"
#include "methods/settings.hpp"
#include "zubda/model.hpp"

namespace zubda::muse {

/// Both are in the order of metrics().
using Weights = std::array<double, metric_count>;
using Subset = std::bitset<metric_count>;

/// "all", "best10", or names such as "POS_F,KEY", in any case. Throws UsageError.
Subset parse_subset(std::string_view text);

/// As in "POS_F:2,KEY:-0.5". Throws UsageError.
Weights parse_weights(std::string_view text);

/// The words that count, by the setting `stop_words`.
TermMatrix::Words words_setting(const Settings& given);

/// What training finds.
struct Trained : Parameters {
  /// Throws Error for damaged parameters.
  explicit Trained(Json parameters);

  Weights weights{};
  TermMatrix::Words words;
};

}  // namespace zubda::muse
