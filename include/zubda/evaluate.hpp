#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "zubda/score.hpp"
#include "zubda/summary.hpp"
#include "zubda/train.hpp"

namespace zubda {

struct EvaluationOptions {
  /// Names from methods(), each with any settings of its own, as in "mrmr clusters=4 score=cosine".
  /// When empty: the default method and lead, or for posts, the default and four baselines.
  std::vector<std::string> methods{};
  /// For all methods; a setting or the model goes to those that take it, and `method` is not read.
  /// Without a budget, each summary is as long as its references. Posts take no budget.
  Options options{};
  /// Without a budget: as many sentences as the references have, and not as many words.
  bool match_sentences = false;
  /// The floor on the references' length in words; twice as many characters in Chinese and
  /// Japanese.
  std::size_t min_words = 50;
  /// How summaries of documents are scored. Their sentences are always split.
  ScoreOptions scoring{};
  /// What the oracle aims for and reports lead with: "f", "recall", "precision", or for posts
  /// "ndcg". When empty, "f" or "ndcg".
  std::string statistic{};
  /// From 2: each method that learns is trained anew for each fold, on the other folds.
  std::size_t folds = 0;
  /// Add a row for the best that a choice of sentences can do, knowing the references.
  bool oracle = true;
  /// The one of `methods` that the others are tested against. When empty, the first.
  std::string baseline{};
  /// For each interval and each test.
  std::size_t resamples = 2000;
  std::uint64_t seed = 1;
  /// 0 for all cores. The result is the same for any count.
  unsigned threads = 0;
  /// Replaces the `text` of some summaries before they are scored, as with their translations. One
  /// that failed has no sentences. With this there is no oracle. Both callbacks run on the calling
  /// thread, and may throw to stop.
  std::function<void(std::span<Summary>)> rewrite{};
  /// Receives the share done, from 0 to 1.
  std::function<void(double)> progress{};
};

/// A mean over the examples.
struct Estimate {
  /// As in Score; for posts, the share of the posts, "5%" to "30%", or "mean".
  std::string measure{};
  /// "precision", "recall", "f", "ndcg", or a graph measure's "similarity".
  std::string statistic{};
  double mean = 0;
  /// The 95% bootstrap interval.
  double low = 0;
  double high = 0;
  /// Of a two-sided paired randomization test against the baseline, for which it is unset.
  std::optional<double> p{};

  bool operator==(const Estimate&) const = default;
};

struct MethodResult {
  std::string method{};
  /// "built-in", "given" or "cross-validated"; empty for a method that does not learn.
  std::string model{};
  /// The mean length of its summaries; 0 for posts.
  double words = 0;
  /// The same measures and statistics, in the same order, for every method.
  std::vector<Estimate> estimates{};

  bool operator==(const MethodResult&) const = default;
};

struct Evaluation {
  std::vector<std::string> corpora{};
  /// How many examples the means are over.
  std::size_t examples = 0;
  /// The length of the summaries, in words fit for a report.
  std::string length{};
  std::size_t folds = 0;
  std::string statistic{};
  std::string baseline{};
  /// In the order asked, and then "oracle".
  std::vector<MethodResult> methods{};
  /// A line for each example on which some method failed. It counts for none.
  std::vector<std::string> problems{};

  bool operator==(const Evaluation&) const = default;
};

/// Compares methods on examples that are all documents or all posts. Throws UsageError for bad
/// options, and Error if no example can be used.
Evaluation evaluate(std::span<const Example> examples, const EvaluationOptions& options = {});

}  // namespace zubda
