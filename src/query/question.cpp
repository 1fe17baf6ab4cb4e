#include "query/question.hpp"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/fold.hpp"
#include "base/punctuation.hpp"
#include "text/lexicon.hpp"

namespace zubda {
namespace {

std::vector<const Language*> distinct_languages(const Analysis& analysis) {
  std::vector<const Language*> languages = {&Language::named(analysis.language)};
  for (const Language* language : analysis.languages) {
    if (std::ranges::find(languages, language) == languages.end()) languages.push_back(language);
  }
  return languages;
}

/// By where each word ends, on which the languages agree even when they split "l'homme"
/// differently.
std::map<std::size_t, QuestionWord> read_in_all(std::span<const Language* const> languages,
                                                const Analysis& analysis, const Options& options) {
  std::map<std::size_t, QuestionWord> words;
  for (const Language* language : languages) {
    const QuestionWording& wording = QuestionWording::of(*language);
    for (auto& [span, term, token] :
         read_loose_words(options.query, *language, analysis, options)) {
      QuestionWord& word = words[span.end];
      word.spelling = options.query.substr(span.start, span.end - span.start);
      if (std::ranges::find(word.terms, term) == word.terms.end()) {
        word.terms.push_back(std::move(term));
      }
      word.may_be_stop = word.may_be_stop || token.is_stop;
      word.is_stop = word.is_stop && token.is_stop;
      const std::string normal = normalize(word.spelling);
      word.is_framing = word.is_framing || wording.is_framing(normal);
      word.is_measure = word.is_measure || wording.is_measure(normal);
      word.is_name = token.is_capitalized && span.end != words.begin()->first;
      word.is_number = token.is_number;
    }
  }
  return words;
}

}  // namespace

std::vector<LooseWord> read_loose_words(std::string_view text, const Language& language,
                                        const Analysis& analysis, const Options& options) {
  const std::shared_ptr<Lexicon> lexicon = Lexicon::of_this_thread();
  Lexicon::Reader& reader = lexicon->reader(language, options, analysis.stemming);
  MarkedText marked(text);
  join_words(marked, language);
  std::vector<Span> spans;
  for_each_word(marked, {0, text.size()}, [&](Span span) { spans.push_back(span); });
  std::vector<Span> token_spans;
  std::vector<Token> tokens;
  for (const Span span : spans) {
    reader.read(marked, span, tokens);
    token_spans.resize(tokens.size(), span);
  }
  const std::vector<std::string_view> terms = lexicon->renumber(std::array{std::span(tokens)});
  std::vector<LooseWord> words;
  words.reserve(tokens.size());
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    words.push_back({token_spans[i], std::string(terms[tokens[i].term]), tokens[i]});
  }
  return words;
}

Question::Question(const Analysis& analysis, const Options& options) {
  const std::vector<const Language*> languages = distinct_languages(analysis);
  std::vector<const Language*> asking_languages = languages;
  asking_languages.push_back(&Language::named("en"));
  const std::string normal = normalize(options.query);
  Span asking;
  for (const Language* language : asking_languages) {
    if (const auto phrase = QuestionWording::of(*language).find_asking(normal)) {
      asks = phrase->kind;
      asking = phrase->span;
      break;
    }
  }
  if (!asks && std::ranges::any_of(to_utf32(options.query), is_question_mark))
    asks = AnswerKind::other;

  absl::flat_hash_set<std::string> seen;
  std::size_t reached = 0;
  for (auto& [end, word] : read_in_all(languages, analysis, options)) {
    // Normalising moves offsets, so each word is looked for again, up to the asking phrase's end.
    if (reached < asking.end) {
      const std::string spelled = normalize(word.spelling);
      const std::size_t at = normal.find(spelled, reached);
      if (at != std::string::npos) reached = at + spelled.size();
      word.is_framing = word.is_framing || (at >= asking.start && reached <= asking.end);
      focus = words.size() + 1;
    }
    if (seen.insert(word.terms.front()).second) words.push_back(std::move(word));
  }
  if (asks == AnswerKind::definition && std::ranges::any_of(words, &QuestionWord::is_measure)) {
    asks = AnswerKind::amount;
  }
  for (const Language* language : languages) {
    const std::string_view list =
        QuestionWording::of(*language).clues(asks.value_or(AnswerKind::other));
    for (LooseWord& clue : read_loose_words(list, *language, analysis, options)) {
      clues.push_back(std::move(clue.term));
    }
  }
}

}  // namespace zubda
