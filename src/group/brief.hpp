#pragma once

#include <vector>

#include "text/analysis.hpp"

namespace zubda {

/// By sentence, what its place in a long document makes it worth: more in the document's own
/// summary and findings, and 0 for covers, notices, references and scraps. Empty if no document is
/// long and has headings or pages.
std::vector<float> brief_weights(const Analysis& analysis);

}  // namespace zubda
