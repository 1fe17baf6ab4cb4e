#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/json_writer.hpp"
#include "zubda/score.hpp"

namespace zubda {

/// An object with a member for each measure. `id` is JSON, or empty for none.
void write_scores(JsonWriter& writer, std::span<const Score> scores, std::string_view id = {});

/// A table with a measure a line.
std::string render_scores(std::span<const Score> scores);

}  // namespace zubda
