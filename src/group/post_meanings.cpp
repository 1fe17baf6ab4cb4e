#include "group/post_meanings.hpp"

#include <numeric>

#include "features/social_markup.hpp"
#include "group/excerpt.hpp"
#include "meaning/products.hpp"

namespace zubda {
namespace {

using meaning::Embedder;
using meaning::Vectors;

constexpr std::size_t most_post_chars = 300;
/// Of all the weight between posts.
constexpr double share_of_meaning = 0.6;
/// All the posts are on one subject, and this much of what they have in common is taken out.
constexpr float centring = 0.5F;

std::vector<std::string> words_of(const Analysis& analysis, std::span<const std::uint32_t> posts) {
  std::vector<std::string> texts;
  for (const std::uint32_t post : posts) {
    texts.push_back(
        with_markup_masked(std::string(first_chars(analysis.text_of(post), most_post_chars))));
    std::erase(texts.back(), markup_mask);
  }
  return texts;
}

Vectors vectors_of(const Analysis& analysis, std::span<const std::uint32_t> posts,
                   const Embedder& model, auto embed) {
  const std::vector<std::string> texts = words_of(analysis, posts);
  return (model.*embed)(std::vector<std::string_view>(texts.begin(), texts.end()));
}

Vectors directions_from(const Eigen::RowVectorXf& origin, Vectors vectors) {
  for (auto row : vectors.rowwise()) row = (row - origin).normalized();
  return vectors;
}

}  // namespace

void blend_in_meaning(PairWeights& weights, const Analysis& analysis,
                      std::span<const std::uint32_t> sample, const Embedder& model) {
  const Vectors encoded = vectors_of(analysis, sample, model, &Embedder::encoded_vectors);
  const Vectors vectors = directions_from(centring * encoded.colwise().mean(), encoded);
  // Any two posts are somewhat alike in meaning. The fourth power leaves only the near ones.
  Vectors ties = meaning::dot_products(vectors, vectors).array().max(0).square().square();
  ties.diagonal().setZero();
  const std::vector<double> degrees = weights.degrees();
  const double of_words = std::max(1.0, std::accumulate(degrees.begin(), degrees.end(), 0.0));
  const double of_meaning = ties.cast<double>().sum();
  if (of_meaning == 0) return;
  ties *= static_cast<float>(share_of_meaning / (1 - share_of_meaning) * of_words / of_meaning);
  for (Eigen::Index post = 0; post < ties.rows(); ++post) {
    Eigen::RowVectorXf::Map(weights.row(post).data(), ties.cols()) += ties.row(post);
  }
}

StaticThemes::StaticThemes(const Analysis& analysis, std::span<const std::uint32_t> sample,
                           const Clustering& themes, const Embedder& model)
    : analysis_(analysis),
      model_(model),
      centroids_(Vectors::Zero(std::ssize(themes.sizes), model.width())) {
  const Vectors vectors = vectors_of(analysis, sample, model, &Embedder::static_vectors);
  mean_ = vectors.colwise().mean();
  for (Eigen::Index post = 0; post < vectors.rows(); ++post) {
    centroids_.row(themes.cluster_of[post]) += vectors.row(post) - mean_;
  }
  for (auto centroid : centroids_.rowwise()) centroid.normalize();
}

Vectors StaticThemes::cosines(std::span<const std::uint32_t> posts) const {
  return meaning::dot_products(
      directions_from(mean_, vectors_of(analysis_, posts, model_, &Embedder::static_vectors)),
      centroids_);
}

}  // namespace zubda
