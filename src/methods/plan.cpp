#include "methods/plan.hpp"

#include <fmt/format.h>

#include "query/ranker.hpp"
#include "select/answers.hpp"
#include "text/language.hpp"

namespace zubda {
namespace {

const Method& method_of(const Options& options) {
  if (options.method.empty()) {
    return options.model ? find_method(options.model->method()) : *method_table().front();
  }
  const Method& method = find_method(options.method);
  if (options.model && options.model->method() != method.name) {
    throw UsageError(
        fmt::format("the model is for {}, not for {}", options.model->method(), method.name));
  }
  return method;
}

void explain_relevance(const Relevance& relevance, Explanation& explanation) {
  for (std::size_t feature = 0; feature < QueryFeatures::count; ++feature) {
    explanation.names.push_back(QueryFeatures::names[feature]);
    std::vector<double>& column = explanation.columns.emplace_back();
    for (std::size_t at = feature; at < relevance.features.size(); at += QueryFeatures::count) {
      column.push_back(relevance.features[at]);
    }
  }
}

}  // namespace

Plan::Plan(const Options& options, Unit unit)
    : options_(options),
      unit_(unit),
      method_(method_of(options)),
      settings_(method_.name, method_.settings, options.settings) {
  check_budget(options.budget);
  if (!options.language.empty()) Language::named(options.language);
}

Analysis Plan::analyze(std::span<const Document> documents) const {
  return zubda::analyze(documents, options_, stemming(), unit_);
}

Selection Plan::select(const Analysis& analysis, std::span<const Post> posts) const {
  Selection selection = start(analysis);
  choose(selection, posts);
  return selection;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the weights are moved
Selection Plan::start(const Analysis& analysis, std::vector<float> weights) const {
  Guidance guidance{.relevance = rank_sentences(analysis, options_)};
  guidance.weights = std::move(weights);
  return {analysis, options_.budget, method_.default_ratio, std::move(guidance)};
}

void Plan::choose(Selection& selection, std::span<const Post> posts) const {
  if (selection.has_answers()) {
    answer(selection, posts);
  } else {
    run_method(selection, posts);
  }
}

void Plan::answer(Selection& selection, std::span<const Post> posts) const {
  // A question has an answer, whatever the method. Of what there is on a topic, or among posts,
  // the method tells which is worth reading.
  const bool method_counts = selection.relevance().is_topic || unit_ == Unit::whole_document;
  if (!method_counts && !options_.explain) return take_answers(selection);
  const Budget usual;
  Selection general(selection.analysis(), usual, 0,
                    {.weights = {selection.weights().begin(), selection.weights().end()}});
  run_method(general, posts);
  selection.explanation = std::move(general.explanation);
  if (options_.explain) explain_relevance(selection.relevance(), selection.explanation);
  if (method_counts) selection.set_originals(general.originals());
  take_answers(selection, method_counts ? general.scores() : std::span<const double>());
}

void Plan::run_method(Selection& selection, std::span<const Post> posts) const {
  const Parameters* model = options_.model ? &options_.model->parameters() : nullptr;
  method_.choose({selection.analysis(), settings_, model, options_.explain, posts}, selection);
  selection.take_put_off();
}

}  // namespace zubda
