#pragma once

#include "base/json.hpp"
#include "zubda/options.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// The summary of a batch record's text, documents or posts, under its record_options().
Summary summarize_record(Json record, const Options& options);

}  // namespace zubda
