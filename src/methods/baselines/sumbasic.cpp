// Nenkova and Vanderwende (2005): SumBasic. Steps are numbered as in El-Fishawy et al. (2014).

#include <array>
#include <queue>
#include <utility>

#include "features/term_scores.hpp"
#include "methods/baselines/cutoff.hpp"
#include "methods/method.hpp"

namespace zubda {
namespace {

constexpr std::array settings = {
    Setting::choice("pick", "word|sentence",
                    "The best sentence that has the likeliest word, or the best of all"),
    cutoff_setting,
};

/// Word probabilities, as the summary wears them down.
class Probabilities {
 public:
  explicit Probabilities(const TermMatrix& counts)
      : counts_(counts), of_terms_(term_probabilities(counts)) {}

  double of_term(std::size_t term) const { return of_terms_[term]; }
  /// Step 2.
  double weight(std::size_t sentence) const { return mean_weight(counts_, sentence, of_terms_); }

  /// Step 4, equation 12.
  void square(std::size_t sentence) {
    for (const TermMatrix::Cell cell : counts_.row(sentence)) {
      of_terms_[cell.index] *= of_terms_[cell.index];
    }
  }

 private:
  const TermMatrix& counts_;
  std::vector<double> of_terms_;
};

/// Indices by a value that only ever falls, the lower index first among equals.
class FallingQueue {
 public:
  void push(std::size_t index, double value) {
    heap_.emplace(value, -static_cast<std::int64_t>(index));
  }
  bool empty() const { return heap_.empty(); }

  /// Removes the index that leads by the values of now.
  std::size_t pop(const auto& value_of) {
    while (true) {
      const auto [known, negated] = heap_.top();
      heap_.pop();
      const double value = value_of(-negated);
      if (value == known) return -negated;
      push(-negated, value);
    }
  }

 private:
  std::priority_queue<std::pair<double, std::int64_t>> heap_;
};

/// Step 3: again and again, the best sentence among those that have the likeliest word.
void take_by_likeliest_word(const TermMatrix& counts, Probabilities& probabilities,
                            const Cutoff& cutoff, Selection& selection) {
  const auto of_term = [&](std::size_t term) { return probabilities.of_term(term); };
  const auto weight = [&](std::size_t sentence) { return probabilities.weight(sentence); };
  const TermMatrix by_term = counts.transposed();
  FallingQueue terms;
  for (std::size_t term = 0; term < by_term.rows(); ++term) {
    if (of_term(term) > 0) terms.push(term, of_term(term));
  }
  std::vector<FallingQueue> holders(by_term.rows());
  std::vector<bool> is_queued(by_term.rows());
  while (!terms.empty() && !selection.is_full()) {
    const std::size_t term = terms.pop(of_term);
    if (!is_queued[term]) {
      is_queued[term] = true;
      for (const TermMatrix::Cell cell : by_term.row(term)) {
        if (cutoff.excludes(cell.index) || !selection.room().fits(cell.index)) continue;
        holders[term].push(cell.index, weight(cell.index));
      }
    }
    while (!holders[term].empty()) {
      const std::size_t sentence = holders[term].pop(weight);
      if (!selection.try_take(sentence)) continue;
      probabilities.square(sentence);
      terms.push(term, of_term(term));
      break;
    }
  }
}

void choose(const Task& task, Selection& selection) {
  const TermMatrix counts(task.analysis);
  Probabilities probabilities(counts);
  const Cutoff cutoff(task);
  selection.set_scores(cutoff.applied_to(sumbasic_scores(counts)));
  if (task.settings.text("pick") == "word") {
    take_by_likeliest_word(counts, probabilities, cutoff, selection);
  }
  if (selection.is_full()) return;
  selection.take_greedily(
      [&](std::size_t sentence) {
        return probabilities.weight(sentence) - (cutoff.excludes(sentence) ? 1 : 0);
      },
      [&](std::size_t sentence) { probabilities.square(sentence); });
}

}  // namespace

extern constexpr Method sumbasic_method{
    .name = "sumbasic",
    .description = "The likeliest words, less likely once used (Nenkova and Vanderwende 2005)",
    .choose = choose,
    .settings = settings};

}  // namespace zubda
