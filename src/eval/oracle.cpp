#include "eval/oracle.hpp"

#include "eval/extract_scorer.hpp"
#include "select/compose.hpp"

namespace zubda {
namespace {

/// Takes the sentences that raise `worth` most, either outright or for their share of the budget.
void search(Selection& selection, const auto& worth, bool by_share) {
  std::vector<std::uint32_t> trial;
  const auto worth_with = [&](std::size_t sentence) {
    trial.assign(selection.chosen().begin(), selection.chosen().end());
    trial.push_back(sentence);
    return worth(trial);
  };
  double reached = 0;
  selection.take_greedily(
      [&](std::size_t sentence) {
        return (worth_with(sentence) - reached) / (by_share ? selection.room().share(sentence) : 1);
      },
      [&](std::size_t) { reached = worth(selection.chosen()); });
}

}  // namespace

Summary oracle_summary(const Example& example, const Options& options, const ScoreOptions& scoring,
                       double Accuracy::* statistic) {
  const Analysis analysis = analyze(example.documents, options, Stemming::light);
  const ExtractScorer unigrams(analysis, example.references, {.shape = {.n = 1}}, scoring);
  const ExtractScorer bigrams(analysis, example.references, {.shape = {.n = 2}}, scoring);
  const auto worth_by = [&](double Accuracy::* aim) {
    return [&, aim](std::span<const std::uint32_t> sentences) {
      return unigrams(sentences).*aim + bigrams(sentences).*aim;
    };
  };
  Summary best;
  double best_worth = -1;
  // Where the budget fixes the length, recall is the surer guide to any statistic.
  for (const auto aim : {statistic, &Accuracy::recall}) {
    for (const bool by_share : {false, true}) {
      Selection selection(analysis, options.budget);
      search(selection, worth_by(aim), by_share);
      if (const double worth = worth_by(statistic)(selection.chosen()); worth > best_worth) {
        best_worth = worth;
        best = compose(selection, options);
      }
    }
  }
  return best;
}

}  // namespace zubda
