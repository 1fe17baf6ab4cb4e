#pragma once

#include <memory>
#include <string>
#include <vector>

#include "zubda/evaluate.hpp"

namespace zubda {

/// How the examples of one kind, documents or posts, are summarized and scored.
/// Many threads may use it at once.
class Protocol {
 public:
  /// Both throw UsageError for options that do not suit the kind. The options must outlive it.
  static std::unique_ptr<Protocol> for_documents(const EvaluationOptions& options);
  static std::unique_ptr<Protocol> for_posts(const EvaluationOptions& options);
  virtual ~Protocol() = default;

  virtual Summary summarize(const Example& example, Options options) const = 0;
  virtual Summary oracle(const Example& example, Options options) const = 0;
  /// A value for each of the columns.
  virtual std::vector<double> measure(const Example& example, const Summary& summary) const = 0;

  /// With only their measures and statistics set.
  std::vector<Estimate> columns;
  /// As in Evaluation.
  std::string statistic;
  std::string length;
};

}  // namespace zubda
