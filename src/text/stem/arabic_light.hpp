#pragma once

#include <string>
#include <string_view>

namespace zubda {

/// The light10 stemmer (Larkey, Ballesteros and Connell), with one spelling for a seated hamza.
std::string arabic_light_stem(std::string_view folded);

}  // namespace zubda
