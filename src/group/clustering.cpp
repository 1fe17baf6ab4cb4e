#include "group/clustering.hpp"

#include <numeric>

namespace zubda {

Clustering Clustering::of_keys(std::span<const std::uint32_t> keys) {
  constexpr std::uint32_t unseen = UINT32_MAX;
  Clustering clustering;
  std::vector<std::uint32_t> numbers(keys.size(), unseen);
  for (const std::uint32_t key : keys) {
    if (numbers[key] == unseen) {
      numbers[key] = clustering.sizes.size();
      clustering.sizes.push_back(0);
    }
    clustering.cluster_of.push_back(numbers[key]);
    ++clustering.sizes[numbers[key]];
  }
  return clustering;
}

Clustering Clustering::of_singles(std::size_t items) {
  std::vector<std::uint32_t> keys(items);
  std::iota(keys.begin(), keys.end(), 0);
  return of_keys(keys);
}

Clustering Clustering::merged(std::span<const std::uint32_t> key_by_cluster) const {
  std::vector<std::uint32_t> keys = cluster_of;
  for (std::uint32_t& key : keys) key = key_by_cluster[key];
  return of_keys(keys);
}

std::vector<std::vector<std::uint32_t>> Clustering::members() const {
  std::vector<std::vector<std::uint32_t>> lists(sizes.size());
  for (std::uint32_t item = 0; item < cluster_of.size(); ++item) {
    lists[cluster_of[item]].push_back(item);
  }
  return lists;
}

}  // namespace zubda
