#include "eval/protocol.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "eval/oracle.hpp"
#include "eval/ranking.hpp"
#include "eval/reference_budget.hpp"
#include "eval/resampling.hpp"
#include "zubda/posts.hpp"
#include "zubda/summarize.hpp"

namespace zubda {
namespace {

constexpr std::array<const char*, 3> accuracy_statistics = {"precision", "recall", "f"};

std::string checked_statistic(const std::string& given, const std::string& usual) {
  if (given.empty() || given == usual) return usual;
  if (std::ranges::count(accuracy_statistics, given) > 0) return given;
  throw UsageError(fmt::format(
      "unknown statistic \"{}\": choose from precision, recall, f, and for posts ndcg", given));
}

std::string describe_length(const EvaluationOptions& options) {
  const Budget& budget = options.options.budget;
  if (!budget.is_set()) {
    if (options.match_sentences) return "as many sentences as the references";
    if (options.min_words <= 1) return "as long as the references";
    return fmt::format("as long as the references, {} words at least", options.min_words);
  }
  std::vector<std::string> limits;
  for (const auto& [limit, unit] : {std::pair{budget.sentences, "sentences"},
                                    {budget.words, "words"},
                                    {budget.chars, "characters"},
                                    {budget.units, "units"}}) {
    if (limit) limits.push_back(fmt::format("{} {}", *limit, unit));
  }
  if (budget.ratio) limits.push_back(fmt::format("{:g}% of the words", 100 * *budget.ratio));
  return fmt::format("at most {}", fmt::join(limits, " and "));
}

class DocumentProtocol : public Protocol {
 public:
  explicit DocumentProtocol(const EvaluationOptions& options) : options_(options) {
    if (options.match_sentences && options.options.budget.is_set()) {
      throw UsageError("give a budget or match the references' sentences, not both");
    }
    statistic = checked_statistic(options.statistic, "f");
    length = describe_length(options);
    for (const Score& each : score("", std::array{std::string("any")}, options.scoring)) {
      if (!each.recall) {
        columns.push_back({each.measure, "similarity"});
        continue;
      }
      for (const char* name : accuracy_statistics) columns.push_back({each.measure, name});
    }
  }

  Summary summarize(const Example& example, Options options) const override {
    return zubda::summarize(example.documents, with_budget(example, std::move(options)));
  }

  Summary oracle(const Example& example, Options options) const override {
    auto aim = &Accuracy::f;
    if (statistic == "precision") aim = &Accuracy::precision;
    if (statistic == "recall") aim = &Accuracy::recall;
    return oracle_summary(example, with_budget(example, std::move(options)), options_.scoring, aim);
  }

  std::vector<double> measure(const Example& example, const Summary& summary) const override {
    ScoreOptions scoring = options_.scoring;
    scoring.split_sentences = true;
    // So that every method is scored by the same language's rules.
    if (scoring.language.empty()) scoring.language = reference_language(example.references).code();
    std::vector<double> values;
    for (const Score& each : score(summary.text, example.references, scoring)) {
      if (each.precision && each.recall)
        values.insert(values.end(), {*each.precision, *each.recall});
      values.push_back(each.f);
    }
    return values;
  }

 private:
  Options with_budget(const Example& example, Options options) const {
    if (options.budget.is_set()) return options;
    options.budget = options_.match_sentences ? reference_sentences(example)
                                              : reference_budget(example, options_.min_words);
    return options;
  }

  const EvaluationOptions& options_;
};

class PostProtocol : public Protocol {
 public:
  explicit PostProtocol(const EvaluationOptions& options) {
    if (options.options.budget.is_set() || options.match_sentences ||
        !options.scoring.measures.empty() || options.rewrite) {
      throw UsageError(
          "posts are scored by their grades at 5% to 30%: give no budget, measure or translation");
    }
    statistic = checked_statistic(options.statistic, "ndcg");
    length = "5% to 30% of the posts";
    for (const std::size_t percent : post_percents) add_columns(fmt::format("{}%", percent));
    add_columns("mean");
  }

  Summary summarize(const Example& example, Options options) const override {
    options.budget.ratio = post_percents.back() / 100.0;
    return summarize_posts(example.posts, options);
  }

  Summary oracle(const Example& example, Options /*options*/) const override {
    Summary summary;
    for (const std::size_t index : ideal_ranking(example.posts)) {
      summary.sentences.push_back({.document = index});
    }
    return summary;
  }

  std::vector<double> measure(const Example& example, const Summary& summary) const override {
    std::vector<std::size_t> ranking;
    ranking.reserve(summary.sentences.size());
    for (const SummarySentence& post : summary.sentences) ranking.push_back(post.document);
    std::vector<std::vector<double>> by_size;
    for (const std::size_t percent : post_percents) {
      const auto [accuracy, ndcg] = score_ranking(example.posts, ranking, percent);
      by_size.push_back({accuracy.precision, accuracy.recall, accuracy.f, ndcg});
    }
    by_size.push_back(column_means(by_size));
    std::vector<double> values;
    for (const auto& part : by_size) values.insert(values.end(), part.begin(), part.end());
    return values;
  }

 private:
  void add_columns(const std::string& size) {
    for (const char* name : accuracy_statistics) columns.push_back({size, name});
    columns.push_back({size, "ndcg"});
  }
};

}  // namespace

std::unique_ptr<Protocol> Protocol::for_documents(const EvaluationOptions& options) {
  return std::make_unique<DocumentProtocol>(options);
}

std::unique_ptr<Protocol> Protocol::for_posts(const EvaluationOptions& options) {
  return std::make_unique<PostProtocol>(options);
}

}  // namespace zubda
