#pragma once

#include <cstdint>
#include <span>

#include "text/analysis.hpp"

namespace zubda {

/// Some of the sentences, in order and one at least, as if they were all that there is: documents,
/// paragraphs, positions and terms are numbered anew, so that any method can work on it. It costs
/// as much as the part is long, and `whole` must outlive it.
Analysis part_of(const Analysis& whole, std::span<const std::uint32_t> sentences);

}  // namespace zubda
