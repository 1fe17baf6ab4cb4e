#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "zubda/document.hpp"
#include "zubda/error.hpp"
#include "zubda/options.hpp"

namespace zubda {

/// A row of a corpus: documents with the summaries that people wrote of them, or graded posts.
struct Example {
  std::string id{};
  /// The corpus that the row is from. Training may weigh corpora equally, whatever their sizes.
  std::string corpus{};
  std::vector<Document> documents{};
  std::vector<std::string> references{};
  std::vector<Post> posts{};
};

/// A corpus that a model was fitted on, for the model's file to list.
struct Credit {
  std::string corpus;
  std::string terms;
};

struct TrainOptions {
  /// The method, its settings, the language and the stemming. Without a budget, each summary is
  /// as long as its references.
  Options options{};
  std::uint64_t seed = 1;
  /// 0 for all cores. The model is the same for any count.
  unsigned threads = 0;
  std::vector<Credit> credits{};
  /// Called on the calling thread with the share done, from 0 to 1. Throw from it to stop.
  std::function<void(double)> progress{};
  /// Receives what training has to tell, such as a cross-validated score, a line at a time.
  std::function<void(const std::string&)> report{};
};

/// Throws UsageError if the method does not learn, and Error for unusable examples.
Model train(std::span<const Example> examples, const TrainOptions& options);

}  // namespace zubda
