#include "methods/plan.hpp"

#include <fmt/format.h>

#include "features/relevance.hpp"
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

Selection Plan::start(const Analysis& analysis, std::vector<float> weights) const {
  return {analysis,
          options_.budget,
          method_.default_ratio,
          {.relevance = query_relevance(analysis), .weights = std::move(weights)}};
}

void Plan::choose(Selection& selection, std::span<const Post> posts) const {
  const Parameters* model = options_.model ? &options_.model->parameters() : nullptr;
  method_.choose({selection.analysis(), settings_, model, options_.explain, posts}, selection);
  selection.take_put_off();
}

}  // namespace zubda
