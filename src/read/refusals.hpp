#pragma once

#include "read/specimen.hpp"

namespace zubda {

/// Throws an Error that says what the file is, if this evidence shows something that is no
/// document, or one of a kind that no reader takes.
void refuse_unreadable(const Specimen& file, Evidence evidence);

}  // namespace zubda
