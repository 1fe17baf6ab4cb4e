#include "methods/mrmr/term_weights.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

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

/// Takes one term after another, each the best by its merit beside those already taken.
template <typename Measure>
class IncrementalSearch {
 public:
  IncrementalSearch(const TermMatrix& counts, ClassTotals totals, bool quotient)
      : counts_(counts),
        by_term_(counts.transposed()),
        measure_(counts.rows()),
        quotient_(quotient),
        overlaps_(counts.columns()) {
    for (TermId term = 0; term < by_term_.rows(); ++term) {
      const Column column = by_term_.row(term);
      if (column.empty()) continue;
      left_.push_back({term, measure_.profile(column), measure_.relevance(column, totals), 0});
    }
    std::ranges::stable_sort(left_, std::greater(), &Candidate::relevance);
    left_.resize(std::min(left_.size(), mrmr_most_terms));
  }

  std::vector<double> weights(std::size_t top) && {
    std::vector<double> weights(counts_.columns());
    if (left_.empty()) return weights;
    const Candidate first = take(0);
    Candidate latest = first;
    for (std::size_t taken = 1; taken < top && !left_.empty(); ++taken) {
      const Leader leader = add_redundancy_with(latest, taken);
      latest = take(leader.index);
      weights[latest.term] = std::max(0.0, leader.merit);
    }
    // The first term has no redundancy to be divided by, so no other may outweigh it.
    weights[first.term] = std::max(first.relevance, std::ranges::max(weights));
    return weights;
  }

 private:
  struct Candidate {
    TermId term;
    typename Measure::Profile profile;
    double relevance;
    /// Summed over the terms taken.
    double redundancy;
  };

  struct Leader {
    std::size_t index = 0;
    double merit = -HUGE_VAL;
  };

  Candidate take(std::size_t index) {
    const Candidate taken = std::exchange(left_[index], Candidate(left_.back()));
    left_.pop_back();
    return taken;
  }

  /// Only the sentences that hold the term are read.
  void count_overlaps_with(TermId term) {
    for (const auto [sentence, count] : by_term_.row(term)) {
      for (const TermMatrix::Cell cell : counts_.row(sentence)) {
        overlaps_[cell.index] += Measure::overlap(count, cell.value);
      }
    }
  }

  /// Finds the next leader in the same pass, since this loop is all of the search's cost.
  Leader add_redundancy_with(const Candidate& latest, std::size_t taken) {
    count_overlaps_with(latest.term);
    const double share = 1.0 / static_cast<double>(taken);
    Leader leader;
    for (std::size_t index = 0; index < left_.size(); ++index) {
      Candidate& each = left_[index];
      const std::uint32_t overlap = std::exchange(overlaps_[each.term], 0);
      each.redundancy += measure_.redundancy(latest.profile, each.profile, overlap);
      const double value = merit(each.relevance, each.redundancy * share, quotient_);
      if (value > leader.merit) leader = {index, value};
    }
    return leader;
  }

  const TermMatrix& counts_;
  TermMatrix by_term_;
  Measure measure_;
  bool quotient_;
  std::vector<Candidate> left_;
  /// By term: what it shares with the latest one taken.
  std::vector<std::uint32_t> overlaps_;
};

}  // namespace

std::vector<double> mrmr_weights(const TermMatrix& counts, std::span<const std::uint32_t> classes,
                                 MrmrScheme scheme, std::size_t top) {
  const ClassTotals totals(classes);
  return scheme.f_test
             ? IncrementalSearch<FTestAndCorrelation>(counts, totals, scheme.quotient).weights(top)
             : IncrementalSearch<MutualInformation>(counts, totals, scheme.quotient).weights(top);
}

}  // namespace zubda
