#pragma once

#include <cstddef>
#include <vector>

#include "keywords/phrases.hpp"
#include "zubda/keywords.hpp"

namespace zubda {

/// Takes the best phrase again and again, and marks down those that overlap it.
std::vector<Keyword> pick_keywords(const RunningText& text, std::vector<Phrase> phrases,
                                   std::size_t count);

}  // namespace zubda
