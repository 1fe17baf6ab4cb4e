#include "zubda/analyzed_text.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include "pipeline.hpp"

namespace zubda {
namespace {

/// Enough for a general summary and questions under two methods, and a bound on memory.
constexpr std::size_t most_analyses = 4;

/// All of the options that analyze() reads.
struct AnalysisKey {
  AnalysisKey(const Options& options, Stemming method_stemming)
      : language(options.language), stemming(method_stemming), with_query(has_query(options)) {
    for (const PageRange range : options.pages) pages.emplace_back(range.first, range.last);
    for (const auto& list : {options.roots, options.abbreviations, options.stop_words}) {
      word_lists.push_back(list ? std::optional(*list) : std::nullopt);
    }
  }
  bool operator==(const AnalysisKey&) const = default;

  std::string language;
  Stemming stemming;
  bool with_query;
  std::vector<std::pair<std::size_t, std::size_t>> pages;
  std::vector<std::optional<WordSet>> word_lists;
};

}  // namespace

struct AnalyzedText::State {
  using Entry = std::pair<AnalysisKey, std::shared_ptr<const Analysis>>;

  std::shared_ptr<const Analysis> analysis_for(const Options& options, Stemming stemming) {
    AnalysisKey key(options, stemming);
    const std::scoped_lock lock(mutex);
    const auto known = std::ranges::find(analyses, key, &Entry::first);
    if (known != analyses.end()) return known->second;
    auto analysis = std::make_shared<const Analysis>(analyze(documents, options, stemming));
    if (analyses.size() == most_analyses) analyses.pop_front();
    return analyses.emplace_back(std::move(key), std::move(analysis)).second;
  }

  std::vector<Document> documents;
  std::mutex mutex;
  std::deque<Entry> analyses;
};

AnalyzedText::AnalyzedText(std::vector<Document> documents) : state_(std::make_shared<State>()) {
  state_->documents = std::move(documents);
}

std::span<const Document> AnalyzedText::documents() const { return state_->documents; }

Summary AnalyzedText::summarize(const Options& options) const {
  return summarize_from(std::bind_front(&State::analysis_for, state_.get()), options);
}

}  // namespace zubda
