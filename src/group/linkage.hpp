#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "features/term_matrix.hpp"

namespace zubda {

/// The mean of some documents' vectors. The dot product of two centroids is the average cosine
/// between their documents, so average linkage needs no table of all pairs.
struct Centroid {
  std::vector<TermMatrix::Cell> cells;
  /// How much of a document's length is in names and numbers, on average.
  float names = 0;
  /// How many documents it stands for.
  float size = 1;
};

/// Two centroids, by index, and how alike they are.
struct Link {
  float likeness;
  std::uint32_t first;
  std::uint32_t second;

  auto operator<=>(const Link&) const = default;
};

/// Compares and merges centroids, each in bounded time.
class Linker {
 public:
  /// By term: 1 for a name or a number, and otherwise 0. It must outlive the linker.
  explicit Linker(std::span<const float> is_name) : is_name_(is_name), weights_(is_name.size()) {}

  /// The average cosine, less what it owes to other words where the names disagree: two floods
  /// are told in the same words, but of other places and tolls.
  float likeness(const Centroid& first, const Centroid& second);
  /// Sets the likeness of each link.
  void weigh(std::span<const Centroid> centroids, std::span<Link> links);
  void absorb(Centroid& whole, const Centroid& part);

  /// Links each centroid to the few that are likely to be nearest. Each pair is given once.
  std::vector<Link> near_pairs(std::span<const Centroid> centroids);

  /// Average linkage along the links, down to the likeness `least`. Returns, by centroid, the one
  /// that it has become part of, or else itself.
  std::vector<std::uint32_t> merge(std::vector<Centroid> centroids, std::vector<Link> links,
                                   float least);

 private:
  /// Puts a centroid in `weights_`, its names as negative numbers.
  void scatter(const Centroid& centroid);
  void clear(const Centroid& centroid);
  float likeness_to_scattered(const Centroid& scattered, const Centroid& other) const;

  std::span<const float> is_name_;
  /// By term, and all 0 between calls.
  std::vector<float> weights_;
};

}  // namespace zubda
