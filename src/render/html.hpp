#pragma once

#include <span>
#include <string>
#include <string_view>

#include "zubda/render.hpp"

namespace zubda {

/// The styles of a view, all within the class "zubda".
std::string_view view_styles();

/// A page up to its body, which views may follow to the end of the file.
std::string html_preamble(std::string_view title);

/// The summary beside its documents, without styles. `name`, unless empty, heads it.
std::string render_view(const Summary& summary, std::span<const Document> documents,
                        std::string_view name = {});

}  // namespace zubda
