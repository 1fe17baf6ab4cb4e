#pragma once

#include <span>
#include <vector>

#include "meaning/vectors.hpp"
#include "meaning/vocabulary.hpp"
#include "meaning/weights.hpp"

namespace zubda::meaning {

/// Runs BERT (Devlin et al., 2019) in 8 bits, on the calling thread: a vector for each piece of
/// each text, in order. A text's vectors do not depend on the texts beside it.
/// Each text has from one to Weights::longest_text() pieces.
Vectors run_encoder(const Weights& weights, std::span<const std::vector<Piece>> texts);

}  // namespace zubda::meaning
