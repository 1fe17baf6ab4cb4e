#pragma once

#include <cstddef>
#include <string_view>

#include "zubda/model.hpp"

namespace zubda {

/// A model file's "format", and the newest "version".
inline constexpr std::string_view model_format = "zubda-model";
inline constexpr std::size_t model_version = 2;

/// Parses models/NAME.json. Keep the result in a static.
Model built_in_model(std::string_view name);

}  // namespace zubda
