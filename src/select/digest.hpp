#pragma once

#include "select/parts.hpp"

namespace zubda {

/// Shares the budget among topics. Each large one gets its gist before any gets more, single items
/// and small languages have their part, and the rest goes by size. A copy of a document is not
/// counted in that size, nor shown to the method.
void choose_digest(Selection& whole, const Grouping& topics, const Chooser& choose);

}  // namespace zubda
