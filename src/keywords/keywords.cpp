#include "zubda/keywords.hpp"

#include <fmt/format.h>

#include "keywords/picking.hpp"
#include "text/language.hpp"

namespace zubda {
namespace {

constexpr std::size_t most_keywords = 1000;
constexpr std::size_t most_words = 8;

}  // namespace

void validate_keywords(const KeywordOptions& options) {
  if (options.count < 1 || options.count > most_keywords) {
    throw UsageError(fmt::format("the number of keywords must be from 1 to {}, not {}",
                                 most_keywords, options.count));
  }
  if (options.max_words < 1 || options.max_words > most_words) {
    throw UsageError(fmt::format("the most words in a phrase must be from 1 to {}, not {}",
                                 most_words, options.max_words));
  }
  if (!options.language.empty()) Language::named(options.language);
}

std::vector<Keyword> keywords(std::span<const Document> documents, const KeywordOptions& options) {
  validate_keywords(options);
  const Analysis analysis = analyze(
      documents, {.language = options.language, .stop_words = options.stop_words}, Stemming::light);
  const RunningText text(analysis);
  return pick_keywords(text, find_phrases(text, options.max_words), options.count);
}

std::vector<Keyword> keywords(const Document& document, const KeywordOptions& options) {
  return keywords(std::span(&document, 1), options);
}

std::vector<Keyword> keywords(std::string_view text, const KeywordOptions& options) {
  return keywords(Document{.text = std::string(text)}, options);
}

}  // namespace zubda
