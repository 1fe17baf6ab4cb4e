#pragma once

#include <string>
#include <string_view>

#include "render/formats.hpp"

namespace zubda {

/// With U+FFFD for bytes that are not UTF-8 and for control characters, which a terminal would
/// obey. Tabs and line ends stay.
std::string printable(std::string_view text);

/// Printable, and on one line.
std::string printable_line(std::string_view text);

/// A sentence a line, each above its translation and features if it has them. A table's header
/// stands once above its rows, and code keeps its lines.
std::string render_text(const Report& report);

}  // namespace zubda
