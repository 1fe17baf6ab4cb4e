#include "zubda/evaluate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/parallel.hpp"
#include "eval/corpus_row.hpp"
#include "eval/protocol.hpp"
#include "eval/resampling.hpp"
#include "eval/systems.hpp"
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

/// What one system scored, by example.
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
        protocol_((of_posts_ ? Protocol::for_posts : Protocol::for_documents)(options)),
        systems_(systems_of(options, of_posts_)),
        failures_(examples.size()) {}

  Evaluation run() {
    const std::size_t baseline = find_baseline();
    for (std::size_t i = 0; i < examples_.size(); ++i) {
      guarded(i, {}, [&] { check_example(examples_[i]); });
    }
    std::vector<Record> records;
    records.reserve(systems_.size());
    for (const System& system : systems_) records.push_back(test(system));

    Evaluation evaluation = outline();
    evaluation.baseline = systems_[baseline].name;
    // The means and tests are over the examples that every system managed.
    const Indices kept = usable();
    for (Record& record : records)
      record = {part_of(record.values, kept), part_of(record.words, kept)};
    evaluation.methods.resize(records.size());
    parallel_for(records.size(), options_.threads, [&](std::size_t c) {
      evaluation.methods[c] =
          result_of(systems_[c], records[c], c == baseline ? nullptr : &records[baseline]);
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
    const auto found = std::ranges::find(systems_, options_.baseline, &System::name);
    if (found == systems_.end()) {
      throw UsageError(
          fmt::format("the baseline \"{}\" is not among the methods", options_.baseline));
    }
    return found - systems_.begin();
  }

  bool is_cross_validated(const System& system) const {
    return options_.folds > 0 && system.learns && !system.options.model;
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

  /// Moves the progress on by a share of one system's work.
  void advance(double share) {
    done_ += share / systems_.size();
    if (options_.progress) options_.progress(std::min(done_, 1.0));
  }

  Record test(const System& system) {
    Record record;
    record.values.resize(examples_.size());
    record.words.resize(examples_.size());
    if (is_cross_validated(system)) {
      cross_validate(system, record);
    } else {
      test_on(usable(), system, 1, record);
    }
    return record;
  }

  void cross_validate(const System& system, Record& record) {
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
      System fitted{system.name, options_for_training(system, of_posts_)};
      fitted.options.model = train(part_of(examples_, seen), {.options = fitted.options,
                                                              .seed = options_.seed,
                                                              .threads = options_.threads,
                                                              .progress = progress});
      progress(1);
      test_on(unseen, fitted, (1 - training_share) / options_.folds, record);
    }
  }

  void test_on(const Indices& indices, const System& system, double share, Record& record) {
    for (std::size_t start = 0; start < indices.size(); start += examples_at_once) {
      std::vector<Summary> summaries(std::min(examples_at_once, indices.size() - start));
      const auto for_each = [&](const auto& work) {
        parallel_for(summaries.size(), options_.threads, [&](std::size_t i) {
          const std::size_t index = indices[start + i];
          guarded(index, system.name, [&] { work(index, summaries[i]); });
        });
      };
      for_each([&](std::size_t index, Summary& summary) {
        summary = system.is_oracle ? protocol_->oracle(examples_[index], system.options)
                                   : protocol_->summarize(examples_[index], system.options);
      });
      if (options_.rewrite) options_.rewrite(summaries);
      for_each([&](std::size_t index, const Summary& summary) {
        record.values[index] = protocol_->measure(examples_[index], summary);
        record.words[index] = of_posts_ ? 0 : count_words(summary.text);
      });
      advance(share * summaries.size() / indices.size());
    }
  }

  Evaluation outline() const {
    Evaluation evaluation{.examples = usable().size(),
                          .length = protocol_->length,
                          .folds = options_.folds,
                          .statistic = protocol_->statistic};
    for (std::size_t i = 0; i < examples_.size(); ++i) {
      const std::string& corpus = examples_[i].corpus;
      if (!corpus.empty() && std::ranges::count(evaluation.corpora, corpus) == 0) {
        evaluation.corpora.push_back(corpus);
      }
      if (!failures_[i].empty()) evaluation.problems.push_back(failures_[i]);
    }
    return evaluation;
  }

  MethodResult result_of(const System& system, const Record& record, const Record* baseline) const {
    MethodResult result{.method = system.name, .estimates = protocol_->columns};
    if (system.learns) result.model = system.options.model ? "given" : "built-in";
    if (is_cross_validated(system)) result.model = "cross-validated";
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
  std::unique_ptr<Protocol> protocol_;
  std::vector<System> systems_;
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
