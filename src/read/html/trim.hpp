#pragma once

#include <string>
#include <string_view>

namespace zubda {

/// The page without its comments, scripts and style sheets, and with its longest attribute values
/// (pictures, drawings, data) cut short. They are most of a news page's bytes, and libxml2 would
/// decode them one character at a time. What this does not understand it leaves to the parser.
std::string trim_html(std::string_view html);

}  // namespace zubda
