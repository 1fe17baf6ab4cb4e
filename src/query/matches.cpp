#include "query/matches.hpp"

#include <algorithm>
#include <cmath>

#include "query/headings.hpp"

namespace zubda {
namespace {

/// Of a longer query, the rarest count. Each costs a few passes over the sentences.
constexpr std::size_t most_telling_words = 48;
constexpr float framing_weight = 0.3F;

void raise_to(float& value, float other) { value = std::max(value, other); }

/// How a word of the question occurs in the text.
struct Occurrence {
  /// The sentences that have it, each counted by the square of its likeness.
  float sentences = 0;
  float best_likeness = 0;
  bool as_stop_word = false;
  bool as_content = false;
};

std::vector<Occurrence> count_occurrences(const Analysis& analysis,
                                          std::span<const TermMatch> by_term, std::size_t words) {
  std::vector<Occurrence> occurrences(words);
  // By word: the last sentence that has it, and what that has been counted as.
  std::vector<std::pair<std::size_t, float>> last(words, {SIZE_MAX, 0});
  for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
    for (const Token token : analysis.tokens_of(s)) {
      const auto [word, likeness, is_clue] = by_term[token.term];
      if (likeness == 0 || (token.is_stop && likeness < 1)) continue;
      Occurrence& occurrence = occurrences[word];
      if (likeness == 1) (token.is_stop ? occurrence.as_stop_word : occurrence.as_content) = true;
      raise_to(occurrence.best_likeness, likeness);
      auto& [sentence, counted] = last[word];
      if (std::exchange(sentence, s) != s) counted = 0;
      occurrence.sentences += std::max(0.0F, likeness * likeness - counted);
      raise_to(counted, likeness * likeness);
    }
  }
  return occurrences;
}

/// BM25's inverse document frequency, with sentences for documents.
float rarity_among(std::size_t sentences, float holders) {
  return std::log1p((static_cast<float>(sentences) - holders + 0.5F) / (holders + 0.5F));
}

/// By word of the question; 0 for one that tells nothing.
std::vector<float> weigh_words(const Question& question, std::span<const Occurrence> occurrences,
                               std::size_t sentences, bool with_stop_words) {
  std::vector<float> weights;
  for (std::size_t index = 0; index < question.words.size(); ++index) {
    const QuestionWord& word = question.words[index];
    const Occurrence& occurrence = occurrences[index];
    // "war" is a function word in German, and not in the English text beside it.
    const bool is_stop =
        word.is_stop || (!occurrence.as_content && (word.may_be_stop || occurrence.as_stop_word));
    const float rarity = rarity_among(sentences, occurrence.sentences);
    weights.push_back(
        is_stop && !with_stop_words ? 0 : rarity * (word.is_framing ? framing_weight : 1));
  }
  return weights;
}

/// Keeps the weightiest, with weights that add up to 1.
void keep_weightiest(std::vector<TellingWord>& found) {
  std::ranges::stable_sort(found, std::greater(), &TellingWord::weight);
  found.resize(std::min(found.size(), most_telling_words));
  std::ranges::sort(found, {}, &TellingWord::word);
  float total = 0;
  for (const TellingWord& word : found) total += word.weight;
  for (TellingWord& word : found) word.weight /= total;
}

void locate_words(const Analysis& analysis, std::span<const HeadingMatch> headings,
                  Matches& matches) {
  std::vector<TellingWord*> by_word(matches.weights.size());
  for (TellingWord& word : matches.found) {
    word.in_sentence.resize(analysis.sentences.size());
    word.in_heading.resize(analysis.sentences.size());
    by_word[word.word] = &word;
  }
  for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
    for (const Token token : analysis.tokens_of(s)) {
      const TermMatch match = matches.of(token);
      if (match.likeness > 0) raise_to(by_word[match.word]->in_sentence[s], match.likeness);
    }
  }
  for (const HeadingMatch& heading : headings) {
    TellingWord* const word = by_word[heading.word];
    if (word == nullptr) continue;
    std::vector<float>& likenesses = heading.is_part ? word->in_sentence : word->in_heading;
    for (std::size_t s = heading.first; s < heading.end; ++s)
      raise_to(likenesses[s], heading.likeness);
  }
}

}  // namespace

Matches::Matches(const Analysis& analysis, const Question& question, const Options& options) {
  if (question.words.empty()) return;
  TermMatcher matcher(question);
  by_term.reserve(analysis.terms.size());
  for (const std::string_view term : analysis.terms) by_term.push_back(matcher.match(term));
  std::vector<Occurrence> occurrences = count_occurrences(analysis, by_term, question.words.size());
  for (TermMatch& match : by_term) {
    // Where the text has the very word, one that is only spelled like it is seldom what is meant.
    if (occurrences[match.word].as_content) match.likeness *= match.likeness;
  }
  const std::vector<HeadingMatch> headings = match_headings(analysis, options, by_term, matcher);
  for (const HeadingMatch& heading : headings) {
    if (heading.first < heading.end)
      raise_to(occurrences[heading.word].best_likeness, heading.likeness);
  }

  weights = weigh_words(question, occurrences, analysis.sentences.size(), false);
  only_stop_words = std::ranges::max(weights) == 0;
  if (only_stop_words)
    weights = weigh_words(question, occurrences, analysis.sentences.size(), true);

  float all = 0;
  float lacking = 0;
  for (std::uint32_t word = 0; word < weights.size(); ++word) {
    if (weights[word] == 0) continue;
    const float likeness = occurrences[word].best_likeness;
    all += weights[word];
    lacking += weights[word] * (1 - likeness);
    if (likeness < 1 && !question.words[word].is_framing) missing.push_back(word);
    if (likeness > 0) found.push_back({word, weights[word] * likeness});
  }
  missing_share = lacking / all;
  keep_weightiest(found);
  std::ranges::fill(weights, 0);
  for (const TellingWord& word : found) weights[word.word] = word.weight;
  locate_words(analysis, headings, *this);
}

}  // namespace zubda
