#pragma once

#include <cstdint>
#include <span>

#include "train/auto/labelled_text.hpp"

namespace zubda {

/// Refines `start`, or if that is null begins afresh, with a kind of text for each corpus. A large
/// corpus counts little more than a small.
AutoModel fit_auto(std::span<const LabelledText* const> texts, std::uint64_t seed,
                   const AutoModel* start);

}  // namespace zubda
