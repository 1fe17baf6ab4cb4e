#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "methods/tweets/similarity.hpp"
#include "methods/tweets/topic.hpp"

namespace zubda {

/// Section 4.2. Each is worked out only when it is asked for, since a model keeps few of them.
class PaperFeatures {
 public:
  /// "length", "retweets", "followers", and each other measure at each threshold, as in "tf@0.6".
  static const std::vector<std::string>& names();

  explicit PaperFeatures(const Topic& topic) : topic_(topic) {}

  /// Quickest in the order of names().
  Column column(std::string_view name);

 private:
  Column significance(std::string_view measure, double threshold) const;
  const Graph& graph(Similarity::Kind kind, double threshold);

  struct CachedGraph {
    Similarity::Kind kind;
    double threshold;
    Graph graph;
  };

  const Topic& topic_;
  std::optional<CachedGraph> last_;
};

}  // namespace zubda
