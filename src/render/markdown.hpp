#pragma once

#include <string>
#include <string_view>

#include "zubda/summary.hpp"

namespace zubda {

/// The chosen sentences as a list, each with its source and page, under `name` or else the title.
std::string render_markdown(const Summary& summary, bool with_sources, std::string_view name = {});

}  // namespace zubda
