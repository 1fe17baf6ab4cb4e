#include "features/clusters.hpp"

#include <algorithm>
#include <numeric>

#include "features/pairs.hpp"

namespace zubda {
namespace {

struct Merge {
  std::uint32_t kept;
  std::uint32_t absorbed;
  float similarity;
};

/// The whole hierarchy, by following chains of nearest neighbours, which takes quadratic time.
class Agglomeration {
 public:
  Agglomeration(const TermMatrix& unit_rows, Linkage linkage)
      : n_(unit_rows.rows()), linkage_(linkage), similarity_(n_ * n_), sizes_(n_, 1), alive_(n_) {
    std::iota(alive_.begin(), alive_.end(), 0);
    for_each_pair(unit_rows,
                  [&](std::size_t a, std::size_t b, float cosine) { set(a, b, cosine); });
  }

  /// Closest first.
  std::vector<Merge> merges() {
    std::vector<Merge> merges;
    std::vector<std::uint32_t> chain;
    while (alive_.size() > 1) {
      if (chain.empty()) chain.push_back(alive_.front());
      const std::uint32_t last = chain.back();
      const std::uint32_t nearest = nearest_to(last);
      const std::uint32_t previous = chain[chain.size() - std::min<std::size_t>(2, chain.size())];
      if (previous == last || get(last, nearest) > get(last, previous)) {
        chain.push_back(nearest);
        continue;
      }
      merges.push_back({std::min(last, previous), std::max(last, previous), get(last, previous)});
      join(merges.back());
      chain.resize(chain.size() - 2);
    }
    std::ranges::stable_sort(merges, std::greater(), &Merge::similarity);
    return merges;
  }

 private:
  float get(std::size_t a, std::size_t b) const { return similarity_[a * n_ + b]; }
  void set(std::size_t a, std::size_t b, float value) {
    similarity_[a * n_ + b] = similarity_[b * n_ + a] = value;
  }

  std::uint32_t nearest_to(std::uint32_t cluster) const {
    return *std::ranges::max_element(alive_, {}, [&](std::uint32_t other) {
      return other == cluster ? -1 : get(cluster, other);
    });
  }

  void join(const Merge& merge) {
    std::erase(alive_, merge.absorbed);
    const float share = sizes_[merge.kept] / (sizes_[merge.kept] + sizes_[merge.absorbed]);
    for (const std::uint32_t other : alive_) {
      const float a = get(merge.kept, other);
      const float b = get(merge.absorbed, other);
      set(merge.kept, other, linkage_ == Linkage::complete ? std::min(a, b) : b + share * (a - b));
    }
    sizes_[merge.kept] += sizes_[merge.absorbed];
  }

  std::size_t n_;
  Linkage linkage_;
  std::vector<float> similarity_;
  std::vector<float> sizes_;
  std::vector<std::uint32_t> alive_;
};

std::vector<std::uint32_t> cluster_exactly(const TermMatrix& unit_rows, std::size_t clusters,
                                           Linkage linkage) {
  std::vector<Merge> merges = Agglomeration(unit_rows, linkage).merges();
  merges.resize(unit_rows.rows() - std::min(clusters, unit_rows.rows()));
  std::vector<std::uint32_t> labels(unit_rows.rows());
  std::iota(labels.begin(), labels.end(), 0);
  for (const Merge& merge : merges) labels[merge.absorbed] = merge.kept;
  // A row points to an earlier one, whose label is final by then.
  std::uint32_t count = 0;
  for (std::uint32_t row = 0; row < labels.size(); ++row) {
    labels[row] = labels[row] == row ? count++ : labels[labels[row]];
  }
  return labels;
}

}  // namespace

std::vector<std::uint32_t> cluster_rows(TermMatrix matrix, std::size_t clusters, Linkage linkage) {
  matrix.normalize_rows();
  if (matrix.rows() <= exact_sentences) return cluster_exactly(matrix, clusters, linkage);

  TermMatrix sample(matrix.columns());
  for (std::size_t i = 0; i < exact_sentences; ++i) {
    sample.add_row(matrix.row(i * matrix.rows() / exact_sentences));
  }
  const std::vector<std::uint32_t> sample_labels = cluster_exactly(sample, clusters, linkage);
  std::vector<std::uint32_t> labels(matrix.rows());
  std::vector<double> best(matrix.rows());
  for (std::uint32_t cluster = 0; cluster < clusters; ++cluster) {
    TermMatrix members(matrix.columns());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
      if (sample_labels[i] == cluster) members.add_row(sample.row(i));
    }
    const std::vector<double> sum = members.column_sums();
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
      const double mean_cosine = matrix.dot(row, sum) / static_cast<double>(members.rows());
      if (mean_cosine > best[row]) labels[row] = cluster;
      best[row] = std::max(best[row], mean_cosine);
    }
  }
  return labels;
}

}  // namespace zubda
