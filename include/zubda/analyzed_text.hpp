#pragma once

#include <memory>
#include <span>
#include <vector>

#include "zubda/summarize.hpp"

namespace zubda {

/// Documents that are split into sentences and words once, to be summarized or asked about many
/// times. Cheap to copy, and safe to share between threads.
class AnalyzedText {
 public:
  explicit AnalyzedText(std::vector<Document> documents);

  std::span<const Document> documents() const;

  /// Gives what zubda::summarize() would. The text is analysed at the first call, and again only
  /// for another language, stemming, choice of pages or word list. Those with a query and those
  /// without have an analysis each.
  Summary summarize(const Options& options = {}) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace zubda
