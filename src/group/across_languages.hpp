#pragma once

#include <cstdint>
#include <span>

#include "group/stories.hpp"
#include "zubda/options.hpp"

namespace zubda {

/// Joins the stories that are one but for their language, by the meaning of their openings.
/// `documents` are the analysis's, by row of the stories.
Clustering join_across_languages(const Analysis& analysis, std::span<const std::uint32_t> documents,
                                 const Stories& stories, const Options& options);

}  // namespace zubda
