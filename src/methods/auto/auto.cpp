#include "methods/auto/auto.hpp"

#include <array>

#include "methods/auto/features.hpp"
#include "methods/auto/search.hpp"
#include "methods/method.hpp"

namespace zubda {
namespace {

constexpr std::array settings = {
    Setting::choice("start", "built-in|scratch",
                    "In training: refine the built-in model, or begin afresh"),
    Setting::choice("compare", "yes|no", "In training: cross-validate against the built-in model"),
};

Explanation explanation_of(const Forecast& forecast) {
  Explanation explanation;
  const std::span<const std::string_view> names = feature_names[sentence_stage];
  explanation.names.assign(names.begin(), names.end());
  explanation.columns.resize(names.size());
  describe(forecast, sentence_stage, [&](const FeatureRows& rows) {
    for (std::size_t i = 0; i < rows.values.size(); ++i) {
      explanation.columns[i % names.size()].push_back(rows.values[i]);
    }
  });
  return explanation;
}

void choose(const Task& task, Selection& selection) {
  choose_by_model(
      Profile(task.analysis),
      task.model != nullptr ? static_cast<const AutoModel&>(*task.model) : built_in_auto_model(),
      task.explain, selection);
}

}  // namespace

void choose_by_model(const Profile& profile, const AutoModel& model, bool explain,
                     Selection& selection) {
  Forecast forecast(profile, selection.room().expected_words(), model.kinds, model.words);
  for (const Stage stage : stages) forecast.run(stage, model.by_stage[stage]);
  cover(forecast, selection);
  if (explain) selection.explanation = explanation_of(forecast);
}

extern constexpr Method auto_method{
    .name = "auto",
    .description = "Covers what a human summary would most likely hold, and reads well",
    .choose = choose,
    .settings = settings,
    .load = read_auto_model};

}  // namespace zubda
