#pragma once

#include <span>

#include "text/analysis.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// Both take the topics largest first, each with its most typical members first.

/// The title that best tells a story, or else its key phrases.
void label_stories(const Analysis& analysis, std::span<Group> stories);

/// The key phrases that set each theme apart from the others.
void label_themes(const Analysis& analysis, std::span<Group> themes);

}  // namespace zubda
