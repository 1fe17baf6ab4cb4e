#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "features/graph.hpp"
#include "methods/tweets/topic.hpp"

namespace zubda {

/// The three similarities of section 4.2.2, as the dot product of two rows and what to make of it.
class Similarity {
 public:
  enum class Kind : std::uint8_t { dice, cosine, order };
  static constexpr std::array<std::string_view, 3> names = {"dice", "cosine", "order"};
  /// Added to every similarity, so that rounding keeps none below a threshold that it equals.
  static constexpr float slack = 1e-5F;

  Similarity(const PostWords& words, Kind kind);
  /// With the rows in this order.
  Similarity(const PostWords& words, Kind kind, std::span<const std::uint32_t> rows);

  const TermMatrix& matrix() const { return matrix_; }

  float operator()(std::uint32_t a, std::uint32_t b, float dot) const {
    const auto sizes = static_cast<float>(matrix_.row(a).size() + matrix_.row(b).size());
    if (kind_ == Kind::cosine) return dot + slack;                 // Equation 14
    if (kind_ == Kind::order) return dot / (sizes - dot) + slack;  // Equation 15
    return 2 * dot / sizes + slack;                                // Equation 16
  }

 private:
  Kind kind_;
  TermMatrix matrix_;
};

/// Section 4.5, by row: the better post that this one rewords, or else itself.
std::vector<std::uint32_t> find_originals(const Topic& topic, std::span<const double> scores,
                                          Similarity::Kind kind, double threshold);

}  // namespace zubda
