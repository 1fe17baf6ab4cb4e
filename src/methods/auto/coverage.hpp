#pragma once

#include <algorithm>
#include <array>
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
  float left_after(std::uint32_t uses) const {
    return left_[std::min<std::size_t>(uses, left_.size() - 1)];
  }

  const Forecast& forecast_;
  const Analysis& analysis_;
  std::vector<float> weights_;
  /// What is left of a share after so many uses.
  std::array<float, 8> left_{};
  /// How often the summary has each.
  std::vector<std::uint32_t> pair_uses_;
  std::vector<std::uint32_t> term_uses_;
};

}  // namespace zubda
