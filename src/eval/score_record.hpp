#pragma once

#include <vector>

#include "base/json.hpp"
#include "zubda/score.hpp"

namespace zubda {

/// Scores a record's `candidate`, or `summary`, against its `references`. The record may override
/// the options by their names in ScoreOptions, with `stemmer` for `stemming`.
std::vector<Score> score_record(Json record, ScoreOptions options = {});

}  // namespace zubda
