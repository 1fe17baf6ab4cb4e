#include "group/themes.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/unicode.hpp"
#include "features/term_matrix.hpp"
#include "group/modularity.hpp"
#include "group/post_meanings.hpp"

namespace zubda {
namespace {

using Cell = TermMatrix::Cell;
using Posts = std::vector<std::uint32_t>;

/// Themes are found in this many posts, pair by pair. The others then join the nearest.
constexpr std::size_t most_sampled = 2000;
/// Runs of this many letters match the forms, misspellings and hashtags that stems do not.
constexpr std::size_t gram_letters = 4;
constexpr float gram_weight = 0.5F;
/// What a cosine of static vectors is worth beside one of words.
constexpr float static_weight = 0.5F;
/// What is read of a post, in words, and of a word, in letters.
constexpr std::size_t most_post_words = 200;
constexpr std::size_t most_word_letters = 32;

/// More posts can tell finer themes apart.
double resolution_for(std::size_t posts) {
  constexpr double usual_posts = 100;
  constexpr double usual = 0.9;
  constexpr double growth = 0.25;
  return std::max(0.8, usual * std::pow(static_cast<double>(posts) / usual_posts, growth));
}

void for_each_content_term(const Analysis& analysis, std::size_t post, auto visit) {
  const std::span<const Token> tokens = analysis.tokens_of(post);
  for (const Token token : tokens.first(std::min(tokens.size(), most_post_words))) {
    if (!token.is_stop) visit(token.term);
  }
}

/// Posts with the same words are one, so that a thousand retweets do not make a theme alone.
Clustering find_copies(const Analysis& analysis) {
  absl::flat_hash_map<std::uint64_t, std::uint32_t> first_with_hash;
  std::vector<std::uint32_t> originals;
  for (std::uint32_t post = 0; post < analysis.sentences.size(); ++post) {
    // FNV-1a
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const Token token : analysis.tokens_of(post)) hash = (hash ^ token.term) * 0x100000001b3;
    originals.push_back(first_with_hash.try_emplace(hash, post).first->second);
  }
  return Clustering::of_keys(originals);
}

/// TF-IDF vectors over the terms of a sample of posts, and the runs of letters in those terms.
class PostSpace {
 public:
  PostSpace(const Analysis& analysis, std::span<const std::uint32_t> sample)
      : analysis_(analysis), features_of_term_(analysis.terms.size()) {
    for (const std::uint32_t post : sample) {
      for_each_content_term(analysis, post, [&](TermId term) { features_of(term, true); });
    }
    seen_.resize(weights_.size());
    std::vector<float> spreads(weights_.size());
    for (const std::uint32_t post : sample) {
      for (const Cell cell : vector_of(post)) ++spreads[cell.index];
    }
    for (std::size_t f = 0; f < weights_.size(); ++f) {
      weights_[f] *= std::log(static_cast<float>(sample.size() + 1) / spreads[f]);
    }
  }

  std::size_t features() const { return weights_.size(); }

  /// Of length 1, and valid until the next call.
  std::span<const Cell> vector_of(std::size_t post) {
    cells_.clear();
    for_each_content_term(analysis_, post, [&](TermId term) {
      for (const std::uint32_t feature : features_of(term, false)) {
        if (std::exchange(seen_[feature], 1) == 0) cells_.push_back({feature, weights_[feature]});
      }
    });
    float squares = 0;
    for (const Cell cell : cells_) {
      seen_[cell.index] = 0;
      squares += cell.value * cell.value;
    }
    for (Cell& cell : cells_) cell.value /= std::sqrt(squares);
    return cells_;
  }

 private:
  std::span<const std::uint32_t> features_of(TermId term, bool adds_new) {
    std::optional<std::vector<std::uint32_t>>& known = features_of_term_[term];
    if (known) return *known;
    std::vector<std::uint32_t>& features = known.emplace();
    const auto add = [&](const std::u32string& letters, float weight) {
      if (adds_new && numbers_.try_emplace(letters, weights_.size()).second) {
        weights_.push_back(weight);
      }
      const auto found = numbers_.find(letters);
      if (found != numbers_.end()) features.push_back(found->second);
    };
    const std::u32string word = to_utf32(analysis_.terms[term]).substr(0, most_word_letters);
    add(word + U'\n', 1);
    const std::u32string padded = U' ' + word + U' ';
    for (std::size_t at = 0; at + gram_letters <= padded.size(); ++at) {
      add(padded.substr(at, gram_letters), gram_weight);
    }
    return features;
  }

  const Analysis& analysis_;
  absl::flat_hash_map<std::u32string, std::uint32_t> numbers_;
  std::vector<std::optional<std::vector<std::uint32_t>>> features_of_term_;
  /// By feature.
  std::vector<float> weights_;
  std::vector<std::uint8_t> seen_;
  std::vector<Cell> cells_;
};

PairWeights cosines_of(const TermMatrix& vectors) {
  const TermMatrix holders = vectors.transposed();
  PairWeights cosines(vectors.rows());
  for (std::size_t post = 0; post < vectors.rows(); ++post) {
    const std::span<float> row = cosines.row(post);
    for (const Cell cell : vectors.row(post)) {
      for (const Cell other : holders.row(cell.index)) row[other.index] += cell.value * other.value;
    }
    row[post] = 0;
  }
  return cosines;
}

/// Gives every post about the same say, so that a small theme is not swallowed by a large one.
void even_out(PairWeights& weights) {
  std::vector<float> factors;
  for (const double degree : weights.degrees()) {
    factors.push_back(degree > 0 ? static_cast<float>(1 / std::sqrt(degree)) : 0);
  }
  for (std::size_t post = 0; post < factors.size(); ++post) {
    const std::span<float> row = weights.row(post);
    for (std::size_t other = 0; other < row.size(); ++other) {
      row[other] *= factors[post] * factors[other];
    }
  }
}

/// By feature and theme: the themes' centroids, of length 1.
TermMatrix centroids_by_feature(const TermMatrix& vectors, const Clustering& themes) {
  TermMatrix centroids(vectors.columns());
  std::vector<float> sum(vectors.columns());
  for (const Posts& rows : themes.members()) {
    std::vector<Cell> cells;
    for (const std::uint32_t row : rows) {
      for (const Cell cell : vectors.row(row)) {
        if (sum[cell.index] == 0) cells.push_back(cell);
        sum[cell.index] += cell.value;
      }
    }
    for (Cell& cell : cells) cell.value = std::exchange(sum[cell.index], 0);
    centroids.add_row(cells);
  }
  centroids.normalize_rows();
  return centroids.transposed();
}

/// Adds to `keys` the theme that is nearest to each of `posts`, or else a key of its own.
void place_the_rest(std::span<const std::uint32_t> posts, PostSpace& space,
                    const TermMatrix& centroids, const std::optional<StaticThemes>& by_meaning,
                    std::vector<std::uint32_t>& keys) {
  constexpr std::size_t batch = 1024;
  meaning::Vectors cosines;
  for (std::size_t first = 0; first < posts.size(); first += batch) {
    const auto some = posts.subspan(first, std::min(batch, posts.size() - first));
    if (by_meaning) {
      cosines = static_weight * by_meaning->cosines(some);
    } else {
      cosines.setZero(std::ssize(some), static_cast<Eigen::Index>(centroids.columns()));
    }
    for (Eigen::Index post = 0; post < cosines.rows(); ++post) {
      for (const Cell cell : space.vector_of(some[post])) {
        for (const Cell theme : centroids.row(cell.index)) {
          cosines(post, theme.index) += cell.value * theme.value;
        }
      }
      Eigen::Index nearest = 0;
      keys.push_back(cosines.row(post).maxCoeff(&nearest) > 0 ? nearest : keys.size());
    }
  }
}

}  // namespace

Clustering find_themes(const Analysis& analysis, const Options& options) {
  const Clustering copies = find_copies(analysis);
  Posts originals;
  for (std::uint32_t post = 0; post < copies.cluster_of.size(); ++post) {
    if (copies.cluster_of[post] == originals.size()) originals.push_back(post);
  }
  // The first are a fair sample, since a feed's posts are in the order of their hashes.
  const auto sample = std::span(originals).first(std::min(originals.size(), most_sampled));
  const auto rest = std::span(originals).subspan(sample.size());
  PostSpace space(analysis, sample);
  TermMatrix vectors(space.features());
  for (const std::uint32_t post : sample) vectors.add_row(space.vector_of(post));

  const meaning::Embedder* model =
      options.meaning ? &meaning::Embedder::load(options.meaning_model) : nullptr;
  PairWeights weights = cosines_of(vectors);
  if (model != nullptr) blend_in_meaning(weights, analysis, sample, *model);
  even_out(weights);
  const Clustering themes = find_communities(weights, resolution_for(sample.size()));

  std::optional<StaticThemes> by_meaning;
  if (model != nullptr && !rest.empty()) by_meaning.emplace(analysis, sample, themes, *model);
  std::vector<std::uint32_t> keys = themes.cluster_of;
  place_the_rest(rest, space, centroids_by_feature(vectors, themes), by_meaning, keys);
  return copies.merged(keys);
}

}  // namespace zubda
