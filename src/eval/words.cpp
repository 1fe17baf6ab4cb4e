#include "eval/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/analysis.hpp"
#include "text/unicode.hpp"

namespace zubda {
namespace {

/// Its bitmaps are reused from text to text.
thread_local MarkedText marked;

}  // namespace

std::vector<std::size_t> sentence_cuts(std::string_view text, const Language& language) {
  if (trim(text).empty()) return {};
  const Document document{.text = std::string(text)};
  const Analysis analysis = analyze({&document, 1}, {.language = language.code()}, Stemming::none);
  std::vector<std::size_t> cuts;
  for (const Sentence& sentence : analysis.sentences) {
    cuts.insert(cuts.end(), {sentence.start, sentence.end});
  }
  return cuts;
}

WordReader::WordReader(const Language& language, const ScoreOptions& options)
    : language_(language),
      drop_stop_words_(options.drop_stop_words),
      reader_(lexicon_->reader(language, {.roots = options.roots}, options.stemming)) {
  constexpr std::size_t usual_words = 250;
  tokens_.reserve(usual_words);
}

void WordReader::add(std::string_view text, Breaks breaks) {
  texts_.emplace_back();
  start_ = tokens_.size();
  marked.assign(text);
  std::size_t reached = 0;
  const auto cut_at = [&](std::size_t end) { add_sentence({std::exchange(reached, end), end}); };
  if (breaks == Breaks::lines) {
    marked.line_break.for_each_run(0, text.size(),
                                   [&](std::size_t at, std::size_t) { cut_at(at); });
  } else if (breaks == Breaks::sentences) {
    std::ranges::for_each(sentence_cuts(text, language_), cut_at);
  }
  cut_at(text.size());
}

void WordReader::add_sentence(Span span) {
  const auto first = static_cast<std::ptrdiff_t>(tokens_.size());
  reader_.read(marked, span, tokens_, Ideographs::by_character);
  if (drop_stop_words_) {
    const auto is_stop = [](Token token) { return token.is_stop != 0; };
    tokens_.erase(std::remove_if(tokens_.begin() + first, tokens_.end(), is_stop), tokens_.end());
  }
  if (std::ssize(tokens_) > first) texts_.back().ends.push_back(tokens_.size() - start_);
}

std::vector<Words> WordReader::finish() {
  lexicon_->renumber(std::array{std::span(tokens_)});
  auto next = tokens_.begin();
  for (Words& text : texts_) {
    text.terms.resize(text.ends.empty() ? 0 : text.ends.back());
    for (TermId& term : text.terms) term = (next++)->term;
  }
  return std::move(texts_);
}

}  // namespace zubda
