#pragma once

#include <span>
#include <vector>

#include "train/auto/labelled_text.hpp"

namespace zubda {

/// As recognize() takes them: one for any text, and one for each corpus that is large enough.
/// Empty unless there are two such corpora.
std::vector<TextKind> fit_kinds(std::span<const LabelledText* const> texts);

}  // namespace zubda
