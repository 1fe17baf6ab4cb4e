#pragma once

#include <string>

#include "render/formats.hpp"

namespace zubda {

/// The chosen sentences as lists under their groups' headings. All that a user wrote stays text.
std::string render_markdown(const Report& report);

}  // namespace zubda
