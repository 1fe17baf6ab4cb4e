#pragma once

#include <span>

#include "select/selection.hpp"

namespace zubda {

/// Spends the budget on the query, by the selection's relevance: first on the sentences that
/// answer, then on those that they need, and then on the next most likely. `merits`, unless empty,
/// are a method's scores, which decide among sentences that are about as relevant.
/// Takes nothing if the answer is better told by the start of a sentence that is too long.
void take_answers(Selection& selection, std::span<const double> merits = {});

}  // namespace zubda
