#pragma once

#include <string>

#include "render/formats.hpp"

namespace zubda {

/// For posts in themes, a row for every post, in the order given; otherwise a row for each
/// sentence. No text is taken for a formula by a spreadsheet.
std::string render_csv(const Report& report);

/// The first line of rows of sentences. Summaries that have names leave it to be written once.
std::string csv_header();

}  // namespace zubda
