#pragma once

#include <string>
#include <vector>

#include "zubda/evaluate.hpp"

namespace zubda {

/// A row of an evaluation: a method with its settings, or the oracle.
struct Contender {
  std::string name;
  Options options{};
  bool learns = false;
  bool is_oracle = false;
};

/// Those that the options ask for. Throws UsageError for a bad method, setting or model.
std::vector<Contender> contenders_of(const EvaluationOptions& options, bool of_posts);

/// The options that train a model for a contender, and then apply it.
Options options_for_training(const Contender& contender, bool of_posts);

}  // namespace zubda
