#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/parallel.hpp"
#include "base/random.hpp"
#include "eval/extract_scorer.hpp"
#include "eval/reference_budget.hpp"
#include "methods/auto/auto.hpp"
#include "train/auto/fit.hpp"
#include "train/trainers.hpp"

namespace zubda {
namespace {

constexpr std::size_t most_folds = 5;

class Training {
 public:
  Training(std::span<const Example> examples, const TrainOptions& options, const AutoModel* start)
      : options_(options), start_(start), texts_(examples.size()) {
    const Options& given = options.options;
    // In slices, so that progress is heard, and can stop the work, on this thread.
    constexpr std::size_t slice = 200;
    for (std::size_t first = 0; first < examples.size(); first += slice) {
      report_progress(0.3 * static_cast<double>(first) / static_cast<double>(examples.size()));
      parallel_for(std::min(slice, examples.size() - first), options.threads, [&](std::size_t i) {
        const Example& example = examples[first + i];
        if (example.documents.empty())
          throw Error("auto trains on documents; for posts use --method tweets");
        texts_[first + i] = std::make_unique<LabelledText>(
            example, given, given.stemming.value_or(Stemming::light),
            given.budget.is_set() ? given.budget
                                  : reference_budget(example, two_sentences_of_words));
      });
    }
    Random(options.seed).shuffle(texts_);
  }

  AutoModel fit_all() const { return fit_without(0, 0); }

  void compare_with_built_in() const {
    const std::size_t folds = std::min(most_folds, texts_.size());
    if (folds < 2) return options_.report("one example is too few for cross-validation");
    std::vector<double> ours(texts_.size());
    std::vector<double> theirs(texts_.size());
    for (std::size_t fold = 0; fold < folds; ++fold) {
      report_progress(0.4 + 0.6 * static_cast<double>(fold) / static_cast<double>(folds));
      const AutoModel model = fit_without(fold, folds);
      parallel_for(texts_.size(), options_.threads, [&](std::size_t i) {
        if (i % folds != fold) return;
        const LabelledText& text = *texts_[i];
        const ExtractScorer scorer(text.analysis, text.example.references, {.shape = {.n = 2}});
        ours[i] = scorer(summary_by(model, text)).f;
        theirs[i] = scorer(summary_by(built_in_auto_model(), text)).f;
      });
    }
    options_.report(fmt::format(
        "{}-fold cross-validation, ROUGE-2 F: {:.2f} for the new model and {:.2f} for the built-in "
        "one, so {}",
        folds, percent(ours), percent(theirs),
        percent(ours) > percent(theirs) ? "training beat it" : "training did not beat it"));
  }

  void report_progress(double done) const {
    if (options_.progress) options_.progress(done);
  }

 private:
  static double percent(std::span<const double> scores) {
    return 100 * std::accumulate(scores.begin(), scores.end(), 0.0) /
           static_cast<double>(scores.size());
  }

  static std::vector<std::uint32_t> summary_by(const AutoModel& model, const LabelledText& text) {
    Selection selection(text.analysis, text.budget);
    choose_by_model(text.profile, model, false, selection);
    selection.take_put_off();
    std::vector<std::uint32_t> chosen(selection.chosen().begin(), selection.chosen().end());
    std::ranges::sort(chosen);
    return chosen;
  }

  /// With no folds, on all texts.
  AutoModel fit_without(std::size_t fold, std::size_t folds) const {
    std::vector<const LabelledText*> kept;
    for (std::size_t i = 0; i < texts_.size(); ++i) {
      if (folds == 0 || i % folds != fold) kept.push_back(texts_[i].get());
    }
    return fit_auto(kept, options_.seed, start_);
  }

  const TrainOptions& options_;
  const AutoModel* start_;
  std::vector<std::unique_ptr<LabelledText>> texts_;
};

}  // namespace

void train_auto(std::span<const Example> examples, const TrainOptions& options,
                const Settings& settings, JsonWriter& writer) {
  const bool refines = settings.text("start") == "built-in";
  const Training training(examples, options, refines ? &built_in_auto_model() : nullptr);
  write_auto_model(training.fit_all(), writer);
  if (options.report && settings.text("compare") == "yes") training.compare_with_built_in();
  training.report_progress(1);
}

}  // namespace zubda
