#pragma once

#include <string>
#include <string_view>

namespace zubda {

/// Printable text that stays text, in an HTML element or in a quoted attribute.
std::string escape_html(std::string_view text);

/// Printable text as a CSV cell, quoted where needed. One that a spreadsheet would run as a formula
/// gets an apostrophe in front, so write numbers without this.
std::string csv_cell(std::string_view text);

}  // namespace zubda
