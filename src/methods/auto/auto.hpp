#pragma once

#include "methods/auto/forecast.hpp"
#include "methods/method.hpp"

namespace zubda {

const AutoModel& built_in_auto_model();

void choose_by_model(const Profile& profile, const AutoModel& model, bool explain,
                     Selection& selection);

/// Method::train. It reports by cross-validation whether it beat the built-in model.
void train_auto(std::span<const Example> examples, const TrainOptions& options,
                const Settings& settings, JsonWriter& writer);

void write_auto_model(const AutoModel& model, JsonWriter& writer);

}  // namespace zubda
