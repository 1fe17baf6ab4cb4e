#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "zubda/document.hpp"
#include "zubda/options.hpp"

namespace zubda {

/// A batch record's `id` as JSON, to be repeated in its result; empty if it has none.
std::string record_id(Json record);

/// By Block::Kind.
inline constexpr auto block_kind_names = std::to_array<std::string_view>(
    {"paragraph", "list_item", "heading", "title", "header", "row", "code"});

/// The record itself if it has `text`, or else its `documents`, each with whatever structure
/// `zubda extract` gave it. Empty if the record has neither.
std::vector<Document> record_documents(Json record);

/// Throws UsageError for anything but "none", "light" or "root".
Stemming parse_stemming(std::string_view name);

}  // namespace zubda
