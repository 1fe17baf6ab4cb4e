#pragma once

#include <string_view>

#include "read/builder.hpp"

namespace zubda {

/// Text that keeps its lines. It is code, unless it reads as prose does: mail archives, laws and
/// indented paragraphs are preformatted too.
void add_preformatted(DocumentBuilder& builder, std::string_view text);

}  // namespace zubda
