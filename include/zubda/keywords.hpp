#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "zubda/document.hpp"
#include "zubda/error.hpp"
#include "zubda/options.hpp"

namespace zubda {

struct KeywordOptions {
  /// How many to give at most, from 1 to 1000.
  std::size_t count = 10;
  /// The most words in a phrase, from 1 to 8.
  std::size_t max_words = 4;
  /// An ISO 639 code. When empty, it is detected for each document.
  std::string language{};
  /// Beside the language's own: words that are in no keyword.
  std::shared_ptr<const WordSet> stop_words{};
};

struct Keyword {
  /// As the text spells it most often, on one line.
  std::string text{};
  /// 1 for the first keyword, and falling.
  double score = 0;
  /// How often it occurs, in any inflection.
  std::size_t count = 0;
  /// Where it is first spelt so: the index of a document, and UTF-8 bytes of its text.
  std::size_t document = 0;
  std::size_t start = 0;
  std::size_t end = 0;

  bool operator==(const Keyword&) const = default;
};

/// The words and phrases that matter in all the documents, best first; none if they have only
/// function words and numbers. Deterministic, and safe to call from many threads. Throws as
/// summarize() does.
std::vector<Keyword> keywords(std::span<const Document> documents,
                              const KeywordOptions& options = {});
std::vector<Keyword> keywords(const Document& document, const KeywordOptions& options = {});
std::vector<Keyword> keywords(std::string_view text, const KeywordOptions& options = {});

/// Throws the UsageError that keywords() would, before any text is read.
void validate_keywords(const KeywordOptions& options);

}  // namespace zubda
