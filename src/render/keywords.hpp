#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/json_writer.hpp"
#include "zubda/keywords.hpp"

namespace zubda {

/// A keyword a line: its text, a tab and its score.
std::string render_keywords(std::span<const Keyword> keywords);

/// {"keywords": [...]}. `id` is JSON, or empty for none.
void write_keywords(JsonWriter& writer, std::span<const Keyword> keywords,
                    std::string_view id = {});

}  // namespace zubda
