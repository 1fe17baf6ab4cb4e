#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "methods/estsum/scores.hpp"
#include "methods/settings.hpp"

// What the method shares with its trainer.

namespace zubda::estsum {

/// α, β and γ of equation 2.
using Weights = std::array<double, 3>;

/// Settings, in the order of Weights, and of Scope.
inline constexpr std::array<std::string_view, 3> weight_names = {"alpha", "beta", "gamma"};
inline constexpr std::array<std::string_view, 3> scope_names = {"article", "paragraph", "subtitle"};

Scheme scheme_from(const Settings& given);
Weights weights_from(const Settings& given);
/// As in "10,8,5". Throws UsageError.
Table parse_positions(std::string_view text);

/// By the code of each language.
using GeneralFrequencies = std::map<std::string, Frequencies, std::less<>>;

/// Null if the language has no table.
const Frequencies* frequencies_of(const GeneralFrequencies& general, std::string_view language);

}  // namespace zubda::estsum
