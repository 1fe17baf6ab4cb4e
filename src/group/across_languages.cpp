#include "group/across_languages.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <tuple>

#include "base/unicode.hpp"
#include "group/excerpt.hpp"
#include "group/grouping.hpp"
#include "meaning/embedder.hpp"
#include "meaning/products.hpp"

namespace zubda {
namespace {

using meaning::Vectors;

constexpr std::size_t opening_chars = 600;
/// The encoder reads this many openings at most, and this many of one story in one language.
constexpr std::size_t most_encoded = 600;
constexpr std::size_t most_per_version = 3;
/// Two stories are one if their cosines across languages are this far above the background. It is
/// further if they share a language, in which their words have already told them apart.
constexpr float same_in_meaning = 0.36F;
constexpr float same_despite_words = 0.56F;
/// The background is judged as if there were this many more texts, of this cosine.
constexpr float unseen_texts = 3;
constexpr float usual_cosine = 0.2F;

/// A document that stands for its story in its language.
struct Witness {
  std::uint32_t story;
  const Language* language;
  std::string opening;
};

std::string opening_of(const Analysis& analysis, std::uint32_t document) {
  const Heading* title = title_of(analysis, document);
  std::string text =
      title != nullptr ? std::string(first_chars(title->text, opening_chars)) + "." : "";
  for (std::uint32_t s = analysis.document_starts[document];
       s < analysis.document_starts[document + 1] && count_chars(text) < opening_chars; ++s) {
    (text += ' ') += first_chars(analysis.text_of(s), opening_chars);
  }
  return std::string(first_chars(text, opening_chars));
}

/// The most typical document of each story and language, the largest stories first; then, while
/// the encoder has room, the next most typical.
std::vector<Witness> witnesses_of(const Analysis& analysis,
                                  std::span<const std::uint32_t> documents,
                                  const Stories& stories) {
  std::vector<std::tuple<std::size_t, std::ptrdiff_t, std::uint32_t>> ranked;
  for (const std::vector<std::uint32_t>& rows : stories.by_centrality()) {
    absl::flat_hash_map<const Language*, std::size_t> taken;
    for (const std::uint32_t row : rows) {
      const std::size_t rank = taken[analysis.languages[documents[row]]]++;
      if (rank < most_per_version) ranked.emplace_back(rank, -std::ssize(rows), row);
    }
  }
  std::ranges::sort(ranked);
  std::vector<Witness> witnesses;
  for (const auto& [rank, size, row] : ranked) {
    if (rank > 0 && witnesses.size() >= most_encoded) break;
    witnesses.push_back({stories.clustering.cluster_of[row], analysis.languages[documents[row]],
                         opening_of(analysis, documents[row])});
  }
  return witnesses;
}

std::vector<std::string_view> texts_of(std::span<const Witness> witnesses) {
  std::vector<std::string_view> texts;
  texts.reserve(witnesses.size());
  for (const Witness& witness : witnesses) texts.emplace_back(witness.opening);
  return texts;
}

/// Static vectors show a text's language more than its subject, until its language's mean is gone.
Vectors centred_static_vectors(std::span<const Witness> witnesses, const meaning::Embedder& model) {
  Vectors vectors = model.static_vectors(texts_of(witnesses));
  absl::flat_hash_map<const Language*, std::vector<Eigen::Index>> rows_by_language;
  for (Eigen::Index w = 0; w < vectors.rows(); ++w)
    rows_by_language[witnesses[w].language].push_back(w);
  for (const auto& [language, rows] : rows_by_language) {
    Eigen::RowVectorXf mean = Eigen::RowVectorXf::Zero(vectors.cols());
    for (const Eigen::Index w : rows) mean += vectors.row(w) / static_cast<float>(rows.size() + 1);
    for (const Eigen::Index w : rows) vectors.row(w) = (vectors.row(w) - mean).normalized();
  }
  return vectors;
}

/// Of more witnesses than the encoder reads: those of the largest stories, and those that the
/// static vectors put nearest to one of them in another language.
std::vector<Witness> shortlisted(std::vector<Witness> witnesses, const meaning::Embedder& model) {
  if (witnesses.size() <= most_encoded) return witnesses;
  constexpr Eigen::Index leaders = most_encoded / 2;
  const Vectors vectors = centred_static_vectors(witnesses, model);
  std::vector<std::pair<float, Eigen::Index>> distances;
  for (Eigen::Index w = leaders; w < vectors.rows(); ++w) {
    float nearest = -1;
    for (Eigen::Index leader = 0; leader < leaders; ++leader) {
      if (witnesses[leader].language == witnesses[w].language) continue;
      nearest = std::max(nearest, vectors.row(leader).dot(vectors.row(w)));
    }
    distances.emplace_back(1 - nearest, w);
  }
  std::ranges::sort(distances);
  std::vector<Witness> kept(witnesses.begin(), witnesses.begin() + leaders);
  for (const auto& [distance, w] : std::span(distances).first(most_encoded - leaders)) {
    kept.push_back(std::move(witnesses[w]));
  }
  return kept;
}

/// Each cosine, less its background: the higher of the two texts' mean cosines with the rest of the
/// other's language. A vague text is somewhat like all, above all in a language that the model
/// knows poorly.
Vectors above_background(const Vectors& cosines, std::span<const Witness> witnesses) {
  Vectors backgrounds(cosines.rows(), cosines.cols());
  for (Eigen::Index a = 0; a < cosines.rows(); ++a) {
    absl::flat_hash_map<const Language*, std::pair<float, float>> sums_and_counts;
    for (Eigen::Index b = 0; b < cosines.cols(); ++b) {
      auto& [sum, count] = sums_and_counts[witnesses[b].language];
      sum += cosines(a, b);
      ++count;
    }
    for (Eigen::Index b = 0; b < cosines.cols(); ++b) {
      const auto [sum, count] = sums_and_counts[witnesses[b].language];
      backgrounds(a, b) =
          (sum - cosines(a, b) + unseen_texts * usual_cosine) / (count - 1 + unseen_texts);
    }
  }
  return cosines - backgrounds.cwiseMax(backgrounds.transpose());
}

/// Over the pairs of witnesses of two stories.
struct Tie {
  Tie& operator+=(const Tie& other) {
    cosines += other.cosines;
    pairs += other.pairs;
    shares_language |= other.shares_language;
    return *this;
  }

  /// By how much they are alike enough to be one.
  float margin() const {
    return pairs == 0 ? -1
                      : cosines / pairs - (shares_language ? same_despite_words : same_in_meaning);
  }

  /// Of the pairs in different languages.
  float cosines = 0;
  float pairs = 0;
  bool shares_language = false;
};

/// Average linkage. Returns, by story, the one that it has become part of, or else itself.
std::vector<std::uint32_t> link_stories(std::vector<std::vector<Tie>> ties) {
  std::vector<std::uint32_t> roots = Clustering::of_singles(ties.size()).cluster_of;
  std::vector<std::uint32_t> open = roots;
  for (;;) {
    std::tuple<float, std::uint32_t, std::uint32_t> best{-1, 0, 0};
    for (const std::uint32_t a : open) {
      for (const std::uint32_t b : open) {
        if (b >= a) break;
        best = std::max(best, {ties[a][b].margin(), a, b});
      }
    }
    const auto [margin, part, whole] = best;
    if (margin < 0) return roots;
    std::erase(open, part);
    std::ranges::replace(roots, part, whole);
    for (const std::uint32_t other : open)
      ties[other][whole] = ties[whole][other] += ties[part][other];
  }
}

}  // namespace

Clustering join_across_languages(const Analysis& analysis, std::span<const std::uint32_t> documents,
                                 const Stories& stories, const Options& options) {
  const auto language_of = [&](std::uint32_t document) { return analysis.languages[document]; };
  if (std::ranges::adjacent_find(documents, std::not_equal_to(), language_of) == documents.end()) {
    return stories.clustering;
  }
  const meaning::Embedder& model = meaning::Embedder::load(options.meaning_model);
  const std::vector<Witness> witnesses =
      shortlisted(witnesses_of(analysis, documents, stories), model);
  const Vectors vectors = model.encoded_vectors(texts_of(witnesses));
  const Vectors cosines = above_background(meaning::dot_products(vectors, vectors), witnesses);

  // The stories that have a witness, in order.
  std::vector<std::uint32_t> heard(witnesses.size());
  std::ranges::transform(witnesses, heard.begin(), &Witness::story);
  std::ranges::sort(heard);
  heard.erase(std::ranges::unique(heard).begin(), heard.end());
  std::vector<std::size_t> places;
  places.reserve(witnesses.size());
  for (const Witness& witness : witnesses) {
    places.push_back(std::ranges::lower_bound(heard, witness.story) - heard.begin());
  }
  std::vector<std::vector<Tie>> ties(heard.size(), std::vector<Tie>(heard.size()));
  for (Eigen::Index a = 0; a < cosines.rows(); ++a) {
    for (Eigen::Index b = 0; b < cosines.cols(); ++b) {
      ties[places[a]][places[b]] += witnesses[a].language == witnesses[b].language
                                        ? Tie{.shares_language = true}
                                        : Tie{.cosines = cosines(a, b), .pairs = 1};
    }
  }

  const std::vector<std::uint32_t> roots = link_stories(std::move(ties));
  std::vector<std::uint32_t> keys =
      Clustering::of_singles(stories.clustering.sizes.size()).cluster_of;
  for (std::size_t place = 0; place < heard.size(); ++place)
    keys[heard[place]] = heard[roots[place]];
  return stories.clustering.merged(keys);
}

}  // namespace zubda
