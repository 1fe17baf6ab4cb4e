#include "group/stories.hpp"

#include <algorithm>
#include <cmath>

#include "group/linkage.hpp"

namespace zubda {
namespace {

using Cell = TermMatrix::Cell;

/// Clusters of this likeness may be one story, and are taken to be if they are only a handful of
/// documents that came together.
constexpr float roughly_same = 0.15F;
/// How far a term's spread among documents is taken for its spread among stories.
constexpr float first_trust = 0.65F;
constexpr std::size_t handful = 10;
/// Rarity is judged as if there were twice the stories, and this many more, so that a term which
/// all documents have still counts: they may all tell one story.
constexpr float unseen_stories = 16;
constexpr float least_rarity = 0.1F;
constexpr float name_factor = 1.3F;
/// A term of one document alone shows less about a difference than a shared one about a likeness.
constexpr float unshared_factor = 0.75F;
constexpr int most_rounds = 5;
/// Another round follows one that has left fewer than this share of its clusters.
constexpr double unsettled = 0.9;

/// The average likeness at which clusters are one story. Among many stories, more are alike by
/// chance.
float same_story_among(std::size_t stories) {
  constexpr float among_few = 0.27F;
  constexpr float among_many = 0.325F;
  constexpr float few = 70;
  constexpr float many = 500;
  const float crowding = std::log(static_cast<float>(stories) / few) / std::log(many / few);
  return std::lerp(among_few, among_many, std::clamp(crowding, 0.0F, 1.0F));
}

/// Gives documents their TF-IDF vectors. A term's rarity is among the stories of the document's
/// language, so that the words of a large story, or of a small language, are not mistaken.
class Weigher {
 public:
  /// With a `trust` below 1, a term's spread counts for less.
  Weigher(const Openings& openings, const Clustering& clustering, float trust = 1)
      : openings_(openings),
        log_spreads_(openings.weights.columns()),
        log_stories_(std::ranges::max(openings.languages) + 1) {
    for (std::size_t row = 0; row < openings.weights.rows(); ++row) {
      const float share = 1 / static_cast<float>(clustering.sizes[clustering.cluster_of[row]]);
      log_stories_[openings.languages[row]] += share;
      for (const Cell cell : openings.weights.row(row)) log_spreads_[cell.index] += share;
    }
    for (float& count : log_spreads_) count = count > 1 ? trust * std::log(count) : 0;
    for (float& count : log_stories_) count = std::log(2 * count + unseen_stories);
  }

  /// Of length `scale`, but without the terms that no other document has.
  Centroid vector_of(std::size_t row, float scale) const {
    const std::span<const Cell> cells = openings_.weights.row(row);
    const float log_stories = log_stories_[openings_.languages[row]];
    Centroid vector;
    vector.cells.reserve(cells.size());
    float squares = 0;
    for (const Cell cell : cells) {
      const float is_name = openings_.is_name[cell.index];
      const bool is_shared = openings_.spreads[cell.index] > 1;
      const float weight = cell.value * (1 + is_name * (name_factor - 1)) *
                           std::max(least_rarity, log_stories - log_spreads_[cell.index]) *
                           (is_shared ? 1 : unshared_factor);
      squares += weight * weight;
      vector.names += is_name * weight * weight;
      if (is_shared) vector.cells.push_back({cell.index, weight});
    }
    if (squares == 0) return vector;
    const float factor = scale / std::sqrt(squares);
    for (Cell& cell : vector.cells) cell.value *= factor;
    vector.names = std::sqrt(vector.names / squares);
    return vector;
  }

 private:
  const Openings& openings_;
  std::vector<float> log_spreads_;
  /// By language.
  std::vector<float> log_stories_;
};

/// By document: a factor that evens out how near its neighbours are. Long texts, and languages
/// that are split into syllables, are more alike than others whether or not they tell one story.
std::vector<float> local_scales(std::span<const Link> links, std::size_t documents) {
  constexpr float usual = 0.3F;
  constexpr float strength = 0.2F;
  constexpr float copy = 0.9F;
  std::vector<std::pair<float, float>> two_nearest(documents);
  for (const Link& link : links) {
    if (link.likeness >= copy) continue;
    for (const std::uint32_t end : {link.first, link.second}) {
      auto& [nearest, next] = two_nearest[end];
      next = std::max(next, std::min(nearest, link.likeness));
      nearest = std::max(nearest, link.likeness);
    }
  }
  std::vector<float> scales;
  for (const auto& [nearest, next] : two_nearest) {
    const float nearness = documents == 2 ? nearest : (nearest + next) / 2;
    scales.push_back(std::pow(usual / std::clamp(nearness, usual / 2, usual * 2), strength));
  }
  return scales;
}

std::vector<Centroid> centroids_of(const Clustering& clustering, const Weigher& weigher,
                                   std::span<const float> scales, Linker& linker) {
  constexpr float small_story = 4;
  std::vector<Centroid> centroids;
  centroids.reserve(clustering.sizes.size());
  for (std::size_t row = 0; row < scales.size(); ++row) {
    const auto size = static_cast<float>(clustering.sizes[clustering.cluster_of[row]]);
    // In a large story some neighbours are always near, which says nothing of the kind of text.
    const float trust = std::min(1.0F, small_story / size);
    Centroid vector = weigher.vector_of(row, std::lerp(1.0F, scales[row], trust));
    if (clustering.cluster_of[row] == centroids.size()) {
      centroids.push_back(std::move(vector));
    } else {
      linker.absorb(centroids[clustering.cluster_of[row]], vector);
    }
  }
  return centroids;
}

void rescale(std::span<const float> scales, std::span<Centroid> vectors, std::span<Link> links) {
  for (std::size_t row = 0; row < scales.size(); ++row) {
    for (Cell& cell : vectors[row].cells) cell.value *= scales[row];
  }
  for (Link& link : links) link.likeness *= scales[link.first] * scales[link.second];
}

}  // namespace

std::vector<std::vector<std::uint32_t>> Stories::by_centrality() const {
  std::vector<std::vector<std::uint32_t>> stories = clustering.members();
  for (std::vector<std::uint32_t>& rows : stories) {
    std::ranges::stable_sort(rows, std::greater(),
                             [&](std::uint32_t row) { return centrality[row]; });
  }
  return stories;
}

Stories find_stories(const Openings& openings) {
  const std::size_t documents = openings.weights.rows();
  Linker linker(openings.is_name);
  Clustering clustering = Clustering::of_singles(documents);
  std::vector<float> scales(documents, 1);

  // The words of a large story look common until its documents are known to belong together.
  std::vector<Centroid> centroids =
      centroids_of(clustering, Weigher(openings, clustering, first_trust), scales, linker);
  std::vector<Link> links = linker.near_pairs(centroids);
  const Clustering rough =
      clustering.merged(linker.merge(std::move(centroids), links, roughly_same));
  const Weigher weigher(openings, rough);

  centroids = centroids_of(clustering, weigher, scales, linker);
  linker.weigh(centroids, links);
  scales = local_scales(links, documents);
  rescale(scales, centroids, links);
  const float same_story = same_story_among(rough.sizes.size());
  // Another round finds the neighbours that a crowd of nearer ones had hidden.
  for (int round = 1;; ++round) {
    const auto before = static_cast<double>(centroids.size());
    clustering =
        clustering.merged(linker.merge(std::move(centroids), std::move(links), same_story));
    if (round == most_rounds || static_cast<double>(clustering.sizes.size()) >= unsettled * before)
      break;
    centroids = centroids_of(clustering, weigher, scales, linker);
    links = linker.near_pairs(centroids);
  }
  if (documents <= handful && rough.sizes.size() == 1 &&
      std::ranges::count(clustering.sizes, 1) + 1 >= std::ssize(clustering.sizes)) {
    clustering = rough;
  }

  std::vector<float> centrality(documents);
  for (const std::vector<std::uint32_t>& rows : clustering.members()) {
    if (rows.size() == 1) continue;
    Centroid centroid{.cells = {}, .size = 0};
    for (const std::uint32_t row : rows) linker.absorb(centroid, weigher.vector_of(row, 1));
    for (const std::uint32_t row : rows) {
      centrality[row] = linker.likeness(weigher.vector_of(row, 1), centroid);
    }
  }
  return {std::move(clustering), std::move(centrality)};
}

}  // namespace zubda
