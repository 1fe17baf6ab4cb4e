#pragma once

#include <span>
#include <string>
#include <string_view>

#include "render/formats.hpp"
#include "zubda/render.hpp"

namespace zubda {

/// The styles of a view, all within the class "zubda".
std::string_view view_styles();

/// A page up to its body, which views may follow to the end of the file.
std::string html_preamble(std::string_view title);

/// The summary beside its documents, without styles.
std::string render_view(const Report& report);

/// The same, with only the passages around the chosen sentences. It stays small for a book.
std::string render_excerpts(const Report& report);

}  // namespace zubda
