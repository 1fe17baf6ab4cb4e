#include "methods/mrmr/term_weights.hpp"

#include <algorithm>
#include <cmath>

namespace zubda {
namespace {

using Column = std::span<const TermMatrix::Cell>;

/// Keeps quotients finite, as in Peng's own program.
constexpr double least_redundancy = 1e-4;

/// A term's counts within each class that has it.
class ClassTotals {
 public:
  struct Total {
    std::uint32_t size = 0;
    std::uint32_t holders = 0;
    double sum = 0;
  };

  explicit ClassTotals(std::span<const std::uint32_t> classes)
      : classes_(classes), sizes_(std::ranges::max(classes) + 1), slots_(sizes_.size()) {
    for (const std::uint32_t label : classes) ++sizes_[label];
    count_ = sizes_.size() - std::ranges::count(sizes_, 0);
  }

  std::size_t classes() const { return count_; }

  std::span<const Total> of(Column term) {
    totals_.clear();
    for (const auto [sentence, count] : term) {
      std::uint32_t& slot = slots_[classes_[sentence]];
      if (slot == 0) {
        totals_.push_back({.size = sizes_[classes_[sentence]]});
        slot = totals_.size();
      }
      ++totals_[slot - 1].holders;
      totals_[slot - 1].sum += count;
    }
    for (const TermMatrix::Cell cell : term) slots_[classes_[cell.index]] = 0;
    return totals_;
  }

 private:
  std::span<const std::uint32_t> classes_;
  std::vector<std::uint32_t> sizes_;
  std::vector<std::uint32_t> slots_;
  std::vector<Total> totals_;
  std::size_t count_;
};

/// Equation 2, in bits, on a term's presence or absence.
class MutualInformation {
 public:
  struct Profile {
    std::uint32_t holders;
    double entropy;
  };

  explicit MutualInformation(std::size_t sentences) : n_(sentences), p_log_p_(n_ + 1) {
    for (std::size_t count = 1; count <= n_; ++count) {
      const double p = static_cast<double>(count) / static_cast<double>(n_);
      p_log_p_[count] = p * std::log2(p);
    }
  }

  Profile profile(Column term) const {
    return {static_cast<std::uint32_t>(term.size()),
            -p_log_p_[term.size()] - p_log_p_[n_ - term.size()]};
  }

  /// H(term) - H(term | class).
  double relevance(Column term, ClassTotals& totals) const {
    double information = profile(term).entropy;
    for (const auto& total : totals.of(term)) {
      information +=
          p_log_p_[total.holders] + p_log_p_[total.size - total.holders] - p_log_p_[total.size];
    }
    return information;
  }

  static std::uint32_t overlap(float /*count*/, float /*other_count*/) { return 1; }

  /// H(a) + H(b) - H(a, b).
  double redundancy(const Profile& a, const Profile& b, std::uint32_t both) const {
    return a.entropy + b.entropy + p_log_p_[both] + p_log_p_[a.holders - both] +
           p_log_p_[b.holders - both] + p_log_p_[n_ + both - a.holders - b.holders];
  }

 private:
  std::size_t n_;
  std::vector<double> p_log_p_;
};

/// Equations 4 and 6, on a term's counts.
class FTestAndCorrelation {
 public:
  struct Profile {
    double mean;
    double sum_of_squares;
    /// 0 for a constant term, which correlates with nothing.
    double inverse_spread;
  };

  explicit FTestAndCorrelation(std::size_t sentences) : n_(static_cast<double>(sentences)) {}

  Profile profile(Column term) const {
    double sum = 0;
    double squares = 0;
    for (const TermMatrix::Cell cell : term) {
      sum += cell.value;
      squares += cell.value * cell.value;
    }
    const double deviations = squares - sum * sum / n_;
    return {sum / n_, squares, deviations > 1e-9 ? 1 / std::sqrt(deviations) : 0};
  }

  /// Equation 4, with the square that the paper omits.
  double relevance(Column term, ClassTotals& totals) const {
    const auto k = static_cast<double>(totals.classes());
    const Profile all = profile(term);
    double explained = 0;
    for (const auto& total : totals.of(term)) explained += total.sum * total.sum / total.size;
    const double between = (explained - n_ * all.mean * all.mean) / std::max(1.0, k - 1);
    // A term that is constant inside every class counts as half an occurrence off.
    const double pooled_variance =
        std::max(all.sum_of_squares - explained, 0.25) / std::max(1.0, n_ - k);
    return between / pooled_variance;
  }

  static std::uint32_t overlap(float count, float other_count) {
    return static_cast<std::uint32_t>(count) * static_cast<std::uint32_t>(other_count);
  }

  /// Equation 6, as an absolute value.
  double redundancy(const Profile& a, const Profile& b, std::uint32_t products) const {
    return std::abs(products - n_ * a.mean * b.mean) * a.inverse_spread * b.inverse_spread;
  }

 private:
  double n_;
};

/// Equations 7 and 8.
double merit(double relevance, double mean_redundancy, bool quotient) {
  return quotient ? relevance / (mean_redundancy + least_redundancy) : relevance - mean_redundancy;
}

template <typename Measure>
std::vector<double> search(const TermMatrix& counts, ClassTotals totals, bool quotient,
                           std::size_t top) {
  struct Candidate {
    TermId term;
    typename Measure::Profile profile;
    double relevance;
    double redundancy;
  };
  const Measure measure(counts.rows());
  const TermMatrix by_term = counts.transposed();
  std::vector<Candidate> left;
  for (TermId term = 0; term < by_term.rows(); ++term) {
    const Column column = by_term.row(term);
    if (column.empty()) continue;
    left.push_back({term, measure.profile(column), measure.relevance(column, totals), 0});
  }
  std::ranges::stable_sort(left, std::greater(), &Candidate::relevance);
  left.resize(std::min(left.size(), mrmr_most_terms));

  std::vector<double> weights(counts.columns());
  std::vector<std::uint32_t> overlaps(counts.columns());
  std::size_t best = 0;
  // The first term has no redundancy to be divided by; it is given the best merit below.
  double best_merit = left.empty() || quotient ? 0 : left.front().relevance;
  const TermId first = left.empty() ? 0 : left.front().term;
  for (std::size_t taken = 1; !left.empty(); ++taken) {
    const Candidate chosen = left[best];
    weights[chosen.term] = std::max(0.0, best_merit);
    weights[first] =
        std::max({weights[first], weights[chosen.term], quotient ? chosen.relevance : 0});
    left[best] = left.back();
    left.pop_back();
    if (taken == top) break;
    for (const auto [sentence, count] : by_term.row(chosen.term)) {
      for (const auto cell : counts.row(sentence))
        overlaps[cell.index] += Measure::overlap(count, cell.value);
    }
    best_merit = -HUGE_VAL;
    const double share = 1.0 / static_cast<double>(taken);
    for (std::size_t i = 0; i < left.size(); ++i) {
      Candidate& each = left[i];
      each.redundancy += measure.redundancy(chosen.profile, each.profile, overlaps[each.term]);
      overlaps[each.term] = 0;
      const double value = merit(each.relevance, each.redundancy * share, quotient);
      if (value > best_merit) {
        best_merit = value;
        best = i;
      }
    }
  }
  return weights;
}

}  // namespace

std::vector<double> mrmr_weights(const TermMatrix& counts, std::span<const std::uint32_t> classes,
                                 MrmrScheme scheme, std::size_t top) {
  return scheme.f_test
             ? search<FTestAndCorrelation>(counts, ClassTotals(classes), scheme.quotient, top)
             : search<MutualInformation>(counts, ClassTotals(classes), scheme.quotient, top);
}

}  // namespace zubda
