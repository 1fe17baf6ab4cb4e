#pragma once

#include "group/grouping.hpp"

namespace zubda {

/// The stories of documents, or the themes of posts, largest first. Blank ones are in no group.
Grouping group_by_topic(const Analysis& analysis, const Options& options);

/// The stories, if the documents tell several; none if they tell one, or have one subject.
Grouping group_if_several_stories(const Analysis& analysis, const Options& options);

}  // namespace zubda
