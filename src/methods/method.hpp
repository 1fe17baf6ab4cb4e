#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "base/json.hpp"
#include "methods/settings.hpp"
#include "select/selection.hpp"
#include "text/analysis.hpp"
#include "zubda/error.hpp"
#include "zubda/model.hpp"

namespace zubda {

/// What a method is given to work on.
struct Task {
  const Analysis& analysis;
  const Settings& settings;
  /// What this method's `load` made of the user's model; null for the built-in one.
  const Parameters* model = nullptr;
  /// Whether to fill in Selection::explanation.
  bool explain = false;
  /// When the sentences are posts: the posts, by document.
  std::span<const Post> posts{};
};

struct Method {
  bool learns() const { return load != nullptr; }

  std::string_view name;
  std::string_view description;
  /// Scores every sentence and takes those that it wants.
  void (*choose)(const Task&, Selection&);
  std::span<const Setting> settings{};
  Stemming stemming = Stemming::light;
  /// The paper's own budget, as a ratio; 0 if it has none.
  double default_ratio = 0;

  /// For a method that learns: reads the "parameters" that its trainer in train/ wrote, and throws
  /// Error if they are damaged.
  std::shared_ptr<const Parameters> (*load)(Json) = nullptr;
};

/// Every method, the default first.
std::span<const Method* const> method_table();

/// Throws UsageError for an unknown name.
const Method& find_method(std::string_view name);

}  // namespace zubda
