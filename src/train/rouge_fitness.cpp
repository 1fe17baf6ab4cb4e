#include "train/rouge_fitness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/parallel.hpp"
#include "base/parse.hpp"
#include "eval/extract_scorer.hpp"
#include "eval/reference_budget.hpp"
#include "methods/plan.hpp"

namespace zubda {
namespace {

/// So many cases are scored before their results are summed, which bounds memory.
constexpr std::size_t cases_at_once = 256;
/// Keeps one corpus with no match at all from hiding all differences on the others.
constexpr double least_mean = 1e-9;

Rouge measure_named(std::string_view name) {
  const std::optional<Rouge> measure = Rouge::named(ascii_lower(name));
  if (!measure) {
    throw UsageError(
        fmt::format("bad value \"{}\" for fitness: expected {}", name, fitness_setting.values));
  }
  return *measure;
}

double Accuracy::* statistic_named(std::string_view name) {
  if (name == "recall") return &Accuracy::recall;
  return name == "f" ? &Accuracy::f : &Accuracy::precision;
}

/// For each sentence, the first one that it rewords, or itself.
std::vector<std::uint32_t> originals_of(const Analysis& analysis) {
  RepeatIndex repeats(analysis);
  std::vector<std::uint32_t> originals(analysis.sentences.size());
  for (std::size_t s = 0; s < originals.size(); ++s) {
    originals[s] = repeats.find_reworded(s).value_or(s);
    if (originals[s] == s) repeats.add(s);
  }
  return originals;
}

}  // namespace

void for_each_analysis(std::span<const Example> examples, const TrainOptions& options,
                       const std::function<void(std::size_t, const Analysis&)>& visit) {
  const Plan plan(options.options);
  // The first failure by order is reported, whichever thread meets one first.
  std::vector<std::string> failures(examples.size());
  parallel_for(examples.size(), options.threads, [&](std::size_t index) {
    const Example& example = examples[index];
    try {
      if (example.documents.empty() || example.references.empty()) {
        throw Error(
            fmt::format("{} learns from documents and their references", plan.method().name));
      }
      visit(index, plan.analyze(example.documents));
    } catch (const Error& error) {
      failures[index] =
          fmt::format("example {}: {}", example.id.empty() ? std::to_string(index + 1) : example.id,
                      error.what());
    }
  });
  for (const std::string& failure : failures) {
    if (!failure.empty()) throw Error(failure);
  }
}

/// One example, ready to be summarized as Selection would, many times over.
class RougeFitness::Case {
 public:
  Case(const Example& example, Analysis analysis, const Budget& budget, Rouge measure,
       double Accuracy::* statistic, std::span<const Column> features)
      : analysis_(std::move(analysis)),
        budget_(budget.is_set() ? budget : reference_budget(example, two_sentences_of_words)),
        room_(analysis_, budget_, 0),
        scorer_(analysis_, example.references, measure),
        statistic_(statistic),
        originals_(originals_of(analysis_)) {
    for (const Column& column : features) {
      features_.insert(features_.end(), column.begin(), column.end());
    }
  }

  std::vector<double> score(std::span<const std::vector<double>> candidates) {
    std::vector<double> results;
    results.reserve(candidates.size());
    Work work;
    for (const std::vector<double>& weights : candidates) {
      rank(weights, work);
      fill(work);
      results.push_back(scorer_(work.chosen).*statistic_);
    }
    return results;
  }

 private:
  struct Ranked {
    float score;
    std::uint32_t sentence;

    bool operator<(const Ranked& other) const {
      return score != other.score ? score < other.score : sentence > other.sentence;
    }
  };

  struct Work {
    std::vector<float> scores;
    std::vector<Ranked> heap;
    std::vector<bool> is_said;
    std::vector<std::uint32_t> chosen;
  };

  void rank(std::span<const double> weights, Work& work) const {
    const std::size_t count = originals_.size();
    work.scores.assign(count, 0);
    for (std::size_t feature = 0; feature < weights.size(); ++feature) {
      const auto weight = static_cast<float>(weights[feature]);
      const float* const column = &features_[feature * count];
      for (std::size_t s = 0; s < count; ++s) work.scores[s] += weight * column[s];
    }
    work.heap.resize(count);
    for (std::uint32_t s = 0; s < count; ++s) work.heap[s] = {work.scores[s], s};
    std::ranges::make_heap(work.heap, std::less());
  }

  void fill(Work& work) {
    auto& [scores, heap, is_said, chosen] = work;
    is_said.assign(originals_.size(), false);
    chosen.clear();
    while (!heap.empty() && !room_.is_used_up()) {
      const std::uint32_t sentence = heap.front().sentence;
      if (!room_.fits(sentence)) {
        std::erase_if(heap, [&](Ranked each) { return !room_.fits(each.sentence); });
        std::ranges::make_heap(heap, std::less());
        continue;
      }
      std::ranges::pop_heap(heap, std::less());
      heap.pop_back();
      if (is_said[originals_[sentence]]) continue;
      is_said[originals_[sentence]] = true;
      room_.take(sentence);
      chosen.push_back(sentence);
    }
    for (const std::uint32_t sentence : chosen) room_.give_back(sentence);
    std::ranges::sort(chosen);
  }

  Analysis analysis_;
  Budget budget_;
  Room room_;
  ExtractScorer scorer_;
  double Accuracy::* statistic_;
  std::vector<std::uint32_t> originals_;
  /// Column after column.
  std::vector<float> features_;
};

RougeFitness::RougeFitness(std::span<const Example> examples, const TrainOptions& options,
                           const Settings& settings, const Features& features_of)
    : threads_(options.threads), cases_(examples.size()) {
  const Rouge measure = measure_named(settings.text(fitness_setting.name));
  const auto statistic = statistic_named(settings.text(statistic_setting.name));
  for_each_analysis(examples, options, [&](std::size_t index, const Analysis& analysis) {
    cases_[index] = std::make_unique<Case>(examples[index], analysis, options.options.budget,
                                           measure, statistic, features_of(analysis));
  });
  std::map<std::string_view, std::vector<std::size_t>> by_corpus;
  for (std::size_t i = 0; i < examples.size(); ++i) by_corpus[examples[i].corpus].push_back(i);
  for (auto& [name, indices] : by_corpus) corpora_.push_back(std::move(indices));
}

RougeFitness::~RougeFitness() = default;

std::vector<double> RougeFitness::operator()(
    std::span<const std::vector<double>> candidates) const {
  std::vector<double> fitness(candidates.size(), 1);
  for (const std::vector<std::size_t>& corpus : corpora_) {
    std::vector<double> sums(candidates.size());
    for (std::size_t first = 0; first < corpus.size(); first += cases_at_once) {
      std::vector<std::vector<double>> results(std::min(cases_at_once, corpus.size() - first));
      parallel_for(results.size(), threads_, [&](std::size_t i) {
        results[i] = cases_[corpus[first + i]]->score(candidates);
      });
      // Summed in order, so that the threads change no rounding.
      for (const std::vector<double>& result : results) {
        std::ranges::transform(sums, result, sums.begin(), std::plus());
      }
    }
    for (std::size_t i = 0; i < fitness.size(); ++i) {
      const double mean = std::max(least_mean, sums[i] / static_cast<double>(corpus.size()));
      fitness[i] *= std::pow(mean, 1 / static_cast<double>(corpora_.size()));
    }
  }
  return fitness;
}

}  // namespace zubda
