#pragma once

#include "select/selection.hpp"

namespace zubda {

/// Takes the post that says most of what the others say, and then those that say most in
/// other words. A post's score is its average cosine with the others.
void take_typical(Selection& selection);

}  // namespace zubda
