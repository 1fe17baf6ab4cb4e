#pragma once

#include <span>

#include "methods/method.hpp"
#include "zubda/options.hpp"

namespace zubda {

/// Options, checked and resolved to a method. They must outlive the plan.
class Plan {
 public:
  /// Throws UsageError for bad options.
  explicit Plan(const Options& options, Unit unit = Unit::sentence);

  const Method& method() const { return method_; }
  const Settings& settings() const { return settings_; }
  Stemming stemming() const { return options_.stemming.value_or(method_.stemming); }

  Analysis analyze(std::span<const Document> documents) const;
  /// Runs the method on all of the text. The selection refers to the analysis and the options.
  Selection select(const Analysis& analysis, std::span<const Post> posts = {}) const;
  /// An empty selection with the budget and the query's relevance, for choose() to fill.
  Selection start(const Analysis& analysis, std::vector<float> weights = {}) const;
  /// Runs the method, or answers the query. For posts, `posts` are those of the selection's
  /// sentences.
  void choose(Selection& selection, std::span<const Post> posts = {}) const;

 private:
  void answer(Selection& selection, std::span<const Post> posts) const;
  void run_method(Selection& selection, std::span<const Post> posts) const;

  const Options& options_;
  Unit unit_;
  const Method& method_;
  Settings settings_;
};

}  // namespace zubda
