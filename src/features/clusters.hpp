#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "features/term_matrix.hpp"

namespace zubda {

enum class Linkage : std::uint8_t { complete, average };

/// Each row's cluster, numbered from 0, by agglomeration on cosine distance. Past
/// `exact_sentences` rows, an even sample is clustered and the rest join the nearest centroid.
std::vector<std::uint32_t> cluster_rows(TermMatrix matrix, std::size_t clusters, Linkage linkage);

}  // namespace zubda
