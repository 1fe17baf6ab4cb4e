#include "query/ranker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/fast_log.hpp"
#include "base/unicode.hpp"
#include "query/ensemble.hpp"
#include "query/meaning_ranker.hpp"

namespace zubda {
namespace {

/// A sentence answers if it is at least this likely, beside the likeliest.
constexpr float least_answer = 0.2F;
/// On a topic, it also does if it has nearly all of the words.
constexpr float whole_share = 0.9F;
/// The result is a guess when the text lacks this share of the telling words' weight.
constexpr float guessing_share = 0.62F;

/// Names a few of the missing words: the longest, since a foreign question's others are function
/// words.
std::string guess_warning(const Question& question, std::vector<std::uint32_t> missing) {
  constexpr std::size_t most_named = 3;
  std::ranges::stable_sort(missing, std::greater(), [&](std::uint32_t word) {
    return count_chars(question.words[word].spelling);
  });
  missing.resize(std::min(missing.size(), most_named));
  std::ranges::sort(missing);
  std::vector<std::string_view> named;
  named.reserve(missing.size());
  for (const std::uint32_t word : missing) named.emplace_back(question.words[word].spelling);
  return fmt::format("the text does not have \"{}\", so this answer is a guess",
                     fmt::join(named, "\" or \""));
}

/// All that names the whole topic belongs to it, and so does the best sentence on each of its
/// parts.
void widen_to_topic(const Question& question, const Matches& matches, const QueryFeatures& features,
                    Relevance& relevance) {
  const std::vector<float>& scores = relevance.scores;
  for (std::size_t s = 0; s < scores.size(); ++s) {
    if (features(s, QueryFeatures::share) >= whole_share) relevance.answers[s] = true;
  }
  for (const TellingWord& word : matches.found) {
    if (question.words[word.word].is_framing) continue;
    std::optional<std::size_t> best;
    for (std::size_t s = 0; s < scores.size(); ++s) {
      if (word.in_sentence[s] == 1 && (!best || scores[s] > scores[*best])) best = s;
    }
    if (best) relevance.answers[*best] = true;
  }
}

}  // namespace

std::vector<float> lexical_scores(const QueryFeatures& features) {
  static const Ensemble model = Ensemble::built_in("questions", QueryFeatures::names);
  // On a kind of text that it has not met, the model trusts structure and length too far, and the
  // words and the kind of answer too little. These amends cost nothing in cross-validation.
  using enum QueryFeatures::Name;
  constexpr std::array amends = {std::pair{bm25_of_best, 1.5F}, std::pair{counts_focus, 2.0F},
                                 std::pair{name_answer, 1.0F}};
  constexpr float length_cost = 0.3F;
  const float usual_length = fast_log(20);
  std::vector<float> scores = model.scores(features.rows, features.offsets);
  for (std::size_t s = 0; s < scores.size(); ++s) {
    for (const auto& [feature, weight] : amends) scores[s] += weight * features(s, feature);
    scores[s] -= length_cost * std::max(0.0F, features(s, length) - usual_length);
  }
  return scores;
}

Relevance relevance_from(std::vector<float> scores) {
  softmax(scores);
  const float best = std::ranges::max(scores);
  Relevance relevance{.scores = std::move(scores)};
  for (float& score : relevance.scores) {
    score /= best;
    relevance.answers.push_back(score >= least_answer);
  }
  return relevance;
}

Relevance rank_by_words(const Analysis& analysis, const Options& options) {
  const Question question(analysis, options);
  const Matches matches(analysis, question, options);
  if (matches.found.empty()) {
    return {.warning = "no sentence matches the query, so this is the general summary"};
  }
  QueryFeatures features(analysis, question, matches);
  Relevance relevance = relevance_from(lexical_scores(features));
  relevance.is_topic = !question.asks;
  if (relevance.is_topic) widen_to_topic(question, matches, features, relevance);
  if (matches.missing_share >= guessing_share && !matches.missing.empty()) {
    relevance.warning = guess_warning(question, matches.missing);
  }
  if (options.explain) relevance.features = std::move(features.rows);
  return relevance;
}

Relevance rank_sentences(const Analysis& analysis, const Options& options) {
  if (!has_query(options)) return {};
  Relevance relevance = rank_by_words(analysis, options);
  if (options.meaning) return rank_by_meaning(analysis, options, std::move(relevance));
  if (!relevance.warning.empty())
    relevance.warning += "; --meaning finds other words and languages";
  return relevance;
}

}  // namespace zubda
