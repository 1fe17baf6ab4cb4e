#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "methods/auto/forecast.hpp"

namespace zubda {

/// What each sentence would add to a summary, as that grows and shrinks.
class Coverage {
 public:
  /// `weights` scale the sentences' gains.
  Coverage(const Forecast& forecast, std::vector<float> weights);

  float gain(std::size_t sentence) const;
  void add(std::size_t sentence) { use(sentence, 1); }
  void remove(std::size_t sentence) { use(sentence, -1); }

 private:
  void use(std::size_t sentence, int change);

  const Forecast& forecast_;
  const Analysis& analysis_;
  std::vector<float> weights_;
  /// How often the summary has each. A pair is counted at its first occurrence.
  std::vector<std::uint32_t> pair_uses_;
  std::vector<std::uint32_t> term_uses_;
};

}  // namespace zubda
