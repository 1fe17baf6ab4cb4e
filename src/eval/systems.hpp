#pragma once

#include <string>
#include <vector>

#include "zubda/evaluate.hpp"

namespace zubda {

/// A row of an evaluation: a method with its settings, or the oracle.
struct System {
  std::string name;
  Options options{};
  bool learns = false;
  bool is_oracle = false;
};

/// Those that the options ask for. Throws UsageError for a bad method, setting or model.
std::vector<System> systems_of(const EvaluationOptions& options, bool of_posts);

/// The options that train a model for a system, and then apply it.
Options options_for_training(const System& system, bool of_posts);

}  // namespace zubda
