#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace zubda {

/// Items sorted into clusters.
struct Clustering {
  /// Items with the same key, which is below their number, are one cluster.
  static Clustering of_keys(std::span<const std::uint32_t> keys);
  /// Each item alone.
  static Clustering of_singles(std::size_t items);

  /// Clusters with the same key become one.
  Clustering merged(std::span<const std::uint32_t> key_by_cluster) const;
  /// By cluster: its items, in order.
  std::vector<std::vector<std::uint32_t>> members() const;

  /// By item. Clusters are numbered in the order of their first items.
  std::vector<std::uint32_t> cluster_of;
  /// By cluster.
  std::vector<std::uint32_t> sizes;
};

}  // namespace zubda
