#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "zubda/document.hpp"
#include "zubda/options.hpp"

namespace zubda {

/// A batch record's `id` as JSON, to be repeated in its result; empty if it has none.
std::string record_id(Json record);

/// From `text` and `title`, or from `documents`. Empty if the record has neither.
std::vector<Document> record_documents(Json record);

/// The defaults, overridden by what the record sets. A budget replaces the whole default budget,
/// and another method drops the default's settings and model.
Options record_options(Json record, Options defaults);

/// Throws UsageError for anything but "none", "light" or "root".
Stemming parse_stemming(std::string_view name);

}  // namespace zubda
