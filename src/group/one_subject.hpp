#pragma once

#include "group/clustering.hpp"
#include "group/openings.hpp"

namespace zubda {

/// Whether the clusters are only sides of one subject, as those of a product's reviews are.
bool have_one_subject(const Openings& openings, const Clustering& clustering);

}  // namespace zubda
