#include "zubda/evaluate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/parallel.hpp"
#include "eval/contenders.hpp"
#include "eval/corpus_row.hpp"
#include "eval/resampling.hpp"
#include "eval/yardstick.hpp"
#include "text/words.hpp"

namespace zubda {
namespace {

using Indices = std::vector<std::size_t>;

constexpr std::size_t least_resamples = 100;
constexpr std::size_t most_resamples = 1'000'000;
/// The callbacks get their turn after so many examples.
constexpr std::size_t examples_at_once = 64;

bool has_posts(const Example& example) { return !example.posts.empty(); }

void check(std::span<const Example> examples, const EvaluationOptions& options) {
  if (options.folds == 1) throw UsageError("cross-validation needs 2 folds at least");
  if (options.resamples < least_resamples || options.resamples > most_resamples) {
    throw UsageError(fmt::format("resamples must be from {} to {}, not {}", least_resamples,
                                 most_resamples, options.resamples));
  }
  if (examples.empty()) throw Error("there is nothing to evaluate on");
  if (std::ranges::any_of(examples, has_posts) && !std::ranges::all_of(examples, has_posts)) {
    throw Error("some rows are documents and some are posts: evaluate them apart");
  }
}

/// What one contender scored, by example.
struct Record {
  std::vector<std::vector<double>> values;
  std::vector<std::size_t> words;
};

class Evaluator {
 public:
  Evaluator(std::span<const Example> examples, const EvaluationOptions& options)
      : examples_(examples),
        options_(options),
        of_posts_(has_posts(examples.front())),
        yardstick_((of_posts_ ? Yardstick::for_posts : Yardstick::for_documents)(options)),
        contenders_(contenders_of(options, of_posts_)),
        failures_(examples.size()) {}

  Evaluation run() {
    const std::size_t baseline = find_baseline();
    for (std::size_t i = 0; i < examples_.size(); ++i) {
      guarded(i, {}, [&] { check_example(examples_[i]); });
    }
    std::vector<Record> records;
    records.reserve(contenders_.size());
    for (const Contender& contender : contenders_) records.push_back(test(contender));

    Evaluation evaluation = outline();
    evaluation.baseline = contenders_[baseline].name;
    // The means and tests are over the examples that every contender managed.
    const Indices kept = usable();
    for (Record& record : records)
      record = {part_of(record.values, kept), part_of(record.words, kept)};
    evaluation.methods.resize(records.size());
    parallel_for(records.size(), options_.threads, [&](std::size_t c) {
      evaluation.methods[c] =
          result_of(contenders_[c], records[c], c == baseline ? nullptr : &records[baseline]);
    });
    return evaluation;
  }

 private:
  template <typename Range>
  static std::vector<typename Range::value_type> part_of(const Range& all, const Indices& indices) {
    std::vector<typename Range::value_type> part;
    part.reserve(indices.size());
    for (const std::size_t index : indices) part.push_back(all[index]);
    return part;
  }

  std::size_t find_baseline() const {
    if (options_.baseline.empty()) return 0;
    const auto found = std::ranges::find(contenders_, options_.baseline, &Contender::name);
    if (found == contenders_.end()) {
      throw UsageError(
          fmt::format("the baseline \"{}\" is not among the methods", options_.baseline));
    }
    return found - contenders_.begin();
  }

  bool is_cross_validated(const Contender& contender) const {
    return options_.folds > 0 && contender.learns && !contender.options.model;
  }

  /// Does the work unless the example has failed before, and notes why if it fails now.
  void guarded(std::size_t index, std::string_view method, const auto& work) {
    try {
      if (failures_[index].empty()) work();
    } catch (const UsageError&) {
      throw;
    } catch (const Error& error) {
      const std::string& id = examples_[index].id;
      failures_[index] =
          fmt::format("example {}{}{}: {}", id.empty() ? std::to_string(index + 1) : id,
                      method.empty() ? "" : ", ", method, error.what());
    }
  }

  /// The examples that have not failed. Throws Error if there is none.
  Indices usable() const {
    Indices indices;
    for (std::size_t i = 0; i < failures_.size(); ++i) {
      if (failures_[i].empty()) indices.push_back(i);
    }
    if (indices.empty()) throw Error(fmt::format("no example can be used: {}", failures_.front()));
    return indices;
  }

  /// Moves the progress on by a share of one contender's work.
  void advance(double share) {
    done_ += share / contenders_.size();
    if (options_.progress) options_.progress(std::min(done_, 1.0));
  }

  Record test(const Contender& contender) {
    Record record;
    record.values.resize(examples_.size());
    record.words.resize(examples_.size());
    if (is_cross_validated(contender)) {
      cross_validate(contender, record);
    } else {
      test_on(usable(), contender, 1, record);
    }
    return record;
  }

  void cross_validate(const Contender& contender, Record& record) {
    constexpr double training_share = 0.9;
    const Indices all = usable();
    if (all.size() < options_.folds) {
      throw UsageError(fmt::format("{} folds need as many examples, and there are {}",
                                   options_.folds, all.size()));
    }
    const Indices fold_of = assign_folds(all.size(), options_.folds, options_.seed);
    for (std::size_t fold = 0; fold < options_.folds; ++fold) {
      Indices seen;
      Indices unseen;
      for (std::size_t i = 0; i < all.size(); ++i)
        (fold_of[i] == fold ? unseen : seen).push_back(all[i]);
      double trained = 0;
      const auto progress = [&](double done) {
        advance((done - trained) * training_share / options_.folds);
        trained = done;
      };
      Contender fitted{contender.name, options_for_training(contender, of_posts_)};
      fitted.options.model = train(part_of(examples_, seen), {.options = fitted.options,
                                                              .seed = options_.seed,
                                                              .threads = options_.threads,
                                                              .progress = progress});
      progress(1);
      test_on(unseen, fitted, (1 - training_share) / options_.folds, record);
    }
  }

  void test_on(const Indices& indices, const Contender& contender, double share, Record& record) {
    for (std::size_t start = 0; start < indices.size(); start += examples_at_once) {
      std::vector<Summary> summaries(std::min(examples_at_once, indices.size() - start));
      const auto for_each = [&](const auto& work) {
        parallel_for(summaries.size(), options_.threads, [&](std::size_t i) {
          const std::size_t index = indices[start + i];
          guarded(index, contender.name, [&] { work(index, summaries[i]); });
        });
      };
      for_each([&](std::size_t index, Summary& summary) {
        summary = contender.is_oracle ? yardstick_->oracle(examples_[index], contender.options)
                                      : yardstick_->summarize(examples_[index], contender.options);
      });
      if (options_.rewrite) options_.rewrite(summaries);
      for_each([&](std::size_t index, const Summary& summary) {
        record.values[index] = yardstick_->measure(examples_[index], summary);
        record.words[index] = of_posts_ ? 0 : count_words(summary.text);
      });
      advance(share * summaries.size() / indices.size());
    }
  }

  Evaluation outline() const {
    Evaluation evaluation{.examples = usable().size(),
                          .length = yardstick_->length,
                          .folds = options_.folds,
                          .statistic = yardstick_->statistic};
    for (std::size_t i = 0; i < examples_.size(); ++i) {
      const std::string& corpus = examples_[i].corpus;
      if (!corpus.empty() && std::ranges::count(evaluation.corpora, corpus) == 0) {
        evaluation.corpora.push_back(corpus);
      }
      if (!failures_[i].empty()) evaluation.problems.push_back(failures_[i]);
    }
    return evaluation;
  }

  MethodResult result_of(const Contender& contender, const Record& record,
                         const Record* baseline) const {
    MethodResult result{.method = contender.name, .estimates = yardstick_->columns};
    if (contender.learns) result.model = contender.options.model ? "given" : "built-in";
    if (is_cross_validated(contender)) result.model = "cross-validated";
    for (const std::size_t words : record.words) result.words += words;
    result.words /= record.words.size();
    const auto means = column_means(record.values);
    const auto intervals = bootstrap_intervals(record.values, options_.resamples, options_.seed);
    const auto p_values = baseline == nullptr ? std::vector<double>()
                                              : paired_p_values(record.values, baseline->values,
                                                                options_.resamples, options_.seed);
    for (std::size_t c = 0; c < means.size(); ++c) {
      Estimate& estimate = result.estimates[c];
      estimate.mean = means[c];
      estimate.low = intervals[c].low;
      estimate.high = intervals[c].high;
      if (baseline != nullptr) estimate.p = p_values[c];
    }
    return result;
  }

  std::span<const Example> examples_;
  const EvaluationOptions& options_;
  bool of_posts_;
  std::unique_ptr<Yardstick> yardstick_;
  std::vector<Contender> contenders_;
  /// By example; empty for one that is sound.
  std::vector<std::string> failures_;
  double done_ = 0;
};

}  // namespace

Evaluation evaluate(std::span<const Example> examples, const EvaluationOptions& options) {
  check(examples, options);
  return Evaluator(examples, options).run();
}

}  // namespace zubda
