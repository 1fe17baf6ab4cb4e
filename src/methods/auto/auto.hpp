#pragma once

#include "methods/auto/model.hpp"
#include "select/selection.hpp"

namespace zubda {

void choose_by_model(const Profile& profile, const AutoModel& model, bool explain,
                     Selection& selection);

}  // namespace zubda
