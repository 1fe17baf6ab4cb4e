#pragma once

#include <memory>

#include "text/stemmer.hpp"

namespace zubda {

/// Gives the root of the likeliest analysis of a word, with every hamza as ء. Given `roots`, only
/// those count. A word with no analysis gets its light stem.
Stemmer make_arabic_root_stemmer(const std::shared_ptr<const RootList>& roots);

}  // namespace zubda
