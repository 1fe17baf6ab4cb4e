#pragma once

#include <string_view>

#include "zubda/model.hpp"

namespace zubda {

/// Parses models/NAME.json. Keep the result in a static.
Model built_in_model(std::string_view name);

}  // namespace zubda
