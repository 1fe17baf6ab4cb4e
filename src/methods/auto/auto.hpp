#pragma once

#include "base/json_writer.hpp"
#include "methods/auto/forecast.hpp"
#include "methods/method.hpp"

namespace zubda {

const AutoModel& built_in_auto_model();

void choose_by_model(const Profile& profile, const AutoModel& model, bool explain,
                     Selection& selection);

void write_auto_model(const AutoModel& model, JsonWriter& writer);

}  // namespace zubda
