#include "methods/tweets/topic.hpp"

#include <cmath>

#include "learn/dataset.hpp"

namespace zubda {

Column Topic::log_counts(std::optional<double> Post::* count) const {
  Column known;
  for (std::size_t row = 0; row < words.rows(); ++row) {
    if (const auto& value = post_of(row).*count) known.push_back(std::log1p(*value));
  }
  const double mean = moments_of(known).mean;
  auto next = known.begin();
  return column([&](std::size_t row) { return post_of(row).*count ? *next++ : mean; });
}

}  // namespace zubda
