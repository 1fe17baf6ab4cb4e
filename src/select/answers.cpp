#include "select/answers.hpp"

#include <algorithm>
#include <cmath>

#include "base/punctuation.hpp"
#include "query/headings.hpp"
#include "select/cut.hpp"

namespace zubda {
namespace {

using Candidates = std::vector<std::uint32_t>;

/// The factor on the relevance of a method's worst sentence. Its best has 1.
constexpr double least_merit = 0.25;
/// How much of its worth a sentence loses if all of its words have been said. A topic wants new
/// things; the answers to a question tend to share their words.
constexpr double topic_overlap_cost = 0.95;
constexpr double question_overlap_cost = 0.3;
/// A short sentence leaves room for another guess, but below this share of the budget it is no
/// cheaper.
constexpr double least_share = 0.04;

std::vector<double> worth_of(const Relevance& relevance, std::span<const double> merits) {
  std::vector<double> worth(relevance.scores.begin(), relevance.scores.end());
  // Methods score on scales of their own, so only the rank counts.
  std::vector<double> sorted(merits.begin(), merits.end());
  std::ranges::sort(sorted);
  for (std::size_t s = 0; s < merits.size(); ++s) {
    const double rank = std::ranges::upper_bound(sorted, merits[s]) - sorted.begin();
    worth[s] *= least_merit + (1 - least_merit) * rank / static_cast<double>(sorted.size());
  }
  return worth;
}

/// Not worth its room unless it answers: "Yeah, right.", or a label that no full stop closes.
bool is_scrap(const Analysis& analysis, std::size_t sentence) {
  constexpr std::size_t fewest_words = 5;
  constexpr std::size_t longest_label = 12;
  if (analysis.unit == Unit::whole_document) return false;
  const std::size_t words = analysis.sentences[sentence].words;
  return words < fewest_words || (words <= longest_label && !is_closed(analysis.text_of(sentence)));
}

/// Whether the likeliest sentence could never fit, and is likelier than all that could, together.
bool is_better_cut(const Selection& selection) {
  const std::size_t best = selection.best();
  if (selection.room().fits(best)) return false;
  double others = 0;
  for (std::size_t s = 0; s < selection.scores().size(); ++s) {
    others += selection.room().fits(s) ? selection.scores()[s] : 0;
  }
  return selection.scores()[best] > others &&
         !clauses_that_fit(selection.analysis().text_of(best), selection.room()).empty();
}

/// What the chosen sentences lean on or lead to, the most needed first.
Candidates context_of(const Selection& selection) {
  constexpr std::uint32_t most_announced = 8;
  const Analysis& analysis = selection.analysis();
  const std::vector<std::uint32_t> leads = lead_ins(analysis);
  Candidates context;
  for (const std::uint32_t s : selection.chosen()) {
    const std::span<const Token> tokens = analysis.tokens_of(s);
    const bool leans = !tokens.empty() && tokens.front().role == Role::pronoun;
    if (leans && analysis.sentences[s].position_in_paragraph > 0) context.push_back(s - 1);
    if (leads[s] != s) context.push_back(leads[s]);
    const std::uint32_t end = analysis.document_starts[analysis.sentences[s].document + 1];
    for (std::uint32_t item = s + 1;
         item < std::min(end, s + 1 + most_announced) && leads[item] == s; ++item) {
      context.push_back(item);
    }
    if (s + 1 < end && is_question_mark(final_mark(analysis.text_of(s)))) context.push_back(s + 1);
  }
  return context;
}

/// Takes candidates by their worth, less for length and for words that have been said.
class NoveltySearch {
 public:
  explicit NoveltySearch(Selection& selection)
      : selection_(selection),
        overlap_cost_(selection.relevance().is_topic ? topic_overlap_cost : question_overlap_cost),
        is_said_(selection.analysis().terms.size()) {}

  void take(const Candidates& candidates) {
    selection_.take_greedily(
        candidates, [&](std::size_t s) { return gain(s); },
        [&](std::size_t s) {
          for (const Token token : selection_.analysis().tokens_of(s)) is_said_[token.term] = true;
        });
  }

 private:
  double gain(std::size_t sentence) const {
    double content = 0;
    double said = 0;
    for (const Token token : selection_.analysis().tokens_of(sentence)) {
      content += token.is_stop ? 0 : 1;
      said += !token.is_stop && is_said_[token.term] ? 1 : 0;
    }
    const double novelty = 1 - overlap_cost_ * said / std::max(1.0, content);
    return selection_.scores()[sentence] * novelty /
           std::sqrt(selection_.room().share(sentence) + least_share);
  }

  Selection& selection_;
  double overlap_cost_;
  std::vector<bool> is_said_;
};

}  // namespace

void take_answers(Selection& selection, std::span<const double> merits) {
  const Analysis& analysis = selection.analysis();
  const Relevance& relevance = selection.relevance();
  selection.set_scores(worth_of(relevance, merits));
  if (is_better_cut(selection)) return;

  Candidates answers;
  Candidates others;
  Candidates scraps;
  for (std::uint32_t s = 0; s < analysis.sentences.size(); ++s) {
    (relevance.answers[s] ? answers : is_scrap(analysis, s) ? scraps : others).push_back(s);
  }
  NoveltySearch search(selection);
  search.take({static_cast<std::uint32_t>(selection.best())});
  search.take(answers);
  if (analysis.unit == Unit::sentence) {
    // Two answers that are worded alike may differ in just what was asked.
    if (!relevance.is_topic) selection.take_put_off();
    for (const std::uint32_t s : context_of(selection)) selection.try_take(s);
  }
  const bool all_fit = selection.room().expected_words() >= static_cast<double>(analysis.words);
  search.take(others);
  selection.take_put_off();
  if (all_fit || selection.room().counts_only_sentences() || selection.chosen().empty()) {
    search.take(scraps);
    selection.take_put_off();
  }
}

}  // namespace zubda
