#pragma once

// The records that fronts take and give, each read or written in one place.

// IWYU pragma: begin_exports
#include "eval/corpus_row.hpp"
#include "eval/score_record.hpp"
#include "read/record.hpp"
#include "render/evaluation.hpp"
#include "render/fields.hpp"
#include "render/highlight.hpp"
#include "render/html.hpp"
#include "render/json.hpp"
#include "render/keywords.hpp"
#include "render/scores.hpp"
#include "render/text.hpp"
// IWYU pragma: end_exports
