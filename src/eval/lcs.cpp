#include "eval/lcs.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "base/bitmap.hpp"

namespace zubda {
namespace {

using Terms = std::span<const TermId>;
constexpr std::size_t width = Bitmap::width;
constexpr std::uint64_t all_bits = ~std::uint64_t{0};

/// The candidate's distinct words, numbered from 1, and how often each may still be a hit.
class Stock {
 public:
  void assign(Terms candidate, Terms reference) {
    slots_.assign(std::max(std::ranges::max(candidate), std::ranges::max(reference)) + 1, 0);
    left_.assign(candidate.size() + 1, 0);
    size_ = 1;
    for (const TermId term : candidate) {
      const auto is_new = static_cast<std::uint32_t>(slots_[term] == 0);
      slots_[term] |= size_ & -is_new;
      size_ += is_new;
      ++left_[slots_[term]];
    }
  }

  /// 0 for a word that the candidate lacks.
  std::size_t slot(TermId term) const { return slots_[term]; }
  std::size_t size() const { return size_; }

  bool take(TermId term) {
    std::uint32_t& left = left_[slots_[term]];
    const bool has_one = left > 0;
    left -= has_one ? 1 : 0;
    return has_one;
  }

 private:
  std::vector<std::uint32_t> slots_;
  std::vector<std::uint32_t> left_;
  std::uint32_t size_ = 0;
};

/// The table of common subsequence lengths, 64 cells a step (Hyyrö, 2004). A column has a bit for
/// each word of the reference sentence, which is clear where that word makes the length grow.
/// `fixed_blocks` is a column's size in integers, or 0 if that is not known until run time.
template <std::size_t fixed_blocks>
class BitTable {
 public:
  void assign(Terms reference, const Stock& stock) {
    size_ = reference.size();
    matches_.assign(stock.size() * blocks(), 0);
    for (std::size_t i = 0; i < size_; ++i) {
      matches_[stock.slot(reference[i]) * blocks() + i / width] |= std::uint64_t{1} << i % width;
    }
  }

  /// Marks the reference's side of one longest common subsequence.
  void mark(Terms candidate, const Stock& stock, Bitmap& marks) {
    fill(candidate, stock);
    // From the end: diagonally on a match, and back in the reference while that loses nothing.
    std::size_t rows = size_;
    for (std::size_t j = candidate.size(); j > 0 && rows > 0; --j) {
      const std::uint64_t* match = &matches_[stock.slot(candidate[j - 1]) * blocks()];
      const std::uint64_t* column = &columns_[j * blocks()];
      std::size_t block = fixed_blocks == 1 ? 0 : (rows - 1) / width;
      std::uint64_t stops = (match[block] | ~column[block]) & all_bits >> (-rows % width);
      while (stops == 0) {
        if (block-- == 0) return;
        stops = match[block] | ~column[block];
      }
      const std::size_t bit = std::bit_width(stops) - 1;
      const std::uint64_t is_match = match[block] >> bit & 1;
      marks.word(block) |= is_match << bit;
      rows = block * width + bit + 1 - is_match;
    }
  }

 private:
  std::size_t blocks() const { return fixed_blocks > 0 ? fixed_blocks : (size_ - 1) / width + 1; }

  void fill(Terms candidate, const Stock& stock) {
    const std::size_t step = blocks();
    columns_.resize(std::max(columns_.size(), (candidate.size() + 1) * step));
    std::uint64_t* column = columns_.data();
    std::fill_n(column, step, all_bits);
    for (const TermId term : candidate) {
      const std::uint64_t* match = &matches_[stock.slot(term) * step];
      std::uint64_t carry = 0;
      for (std::size_t block = 0; block < step; ++block, ++column) {
        const std::uint64_t hit = *column & match[block];
        const std::uint64_t sum = *column + hit + carry;
        carry = (hit | (*column & ~sum)) >> (width - 1);
        column[step] = sum | (*column & ~hit);
      }
    }
  }

  std::size_t size_ = 0;
  /// By slot: where the reference sentence has that word.
  std::vector<std::uint64_t> matches_;
  std::vector<std::uint64_t> columns_;
};

template <std::size_t fixed_blocks>
void mark_lcs(const Words& candidate, Terms reference, const Stock& stock, Bitmap& marks) {
  thread_local BitTable<fixed_blocks> table;
  table.assign(reference, stock);
  for (std::size_t s = 0; s < candidate.ends.size(); ++s) {
    table.mark(candidate.sentence(s), stock, marks);
  }
}

/// The table of weighted common subsequences, of which only two rows and the way back are kept.
class WeightedTable {
 public:
  explicit WeightedTable(std::size_t longest_run) {
    for (std::size_t k = 0; k <= longest_run; ++k) weights_.push_back(run_weight(k));
  }

  void mark(Terms candidate, Terms reference, Bitmap& marks) {
    fill(candidate, reference);
    for (std::size_t i = reference.size(), j = candidate.size(); i > 0 && j > 0;) {
      if (reference[i - 1] == candidate[j - 1]) {
        marks.set(i - 1, i);
        --i;
        --j;
      } else if (from_left_.test((i - 1) * candidate.size() + j - 1)) {
        --j;
      } else {
        --i;
      }
    }
  }

 private:
  struct Cell {
    double weight = 0;
    std::size_t run = 0;
  };

  void fill(Terms candidate, Terms reference) {
    from_left_.reset(reference.size() * candidate.size());
    row_.assign(candidate.size(), {});
    std::size_t at = 0;
    for (const TermId term : reference) {
      Cell diagonal;
      Cell left;
      for (std::size_t j = 0; j < candidate.size(); ++j, ++at) {
        const Cell above = row_[j];
        if (term == candidate[j]) {
          const std::size_t k = diagonal.run;
          left = {diagonal.weight + weights_[k + 1] - weights_[k], k + 1};
        } else {
          from_left_.word(at / width) |= std::uint64_t{left.weight > above.weight} << at % width;
          left = {std::max(left.weight, above.weight), 0};
        }
        row_[j] = left;
        diagonal = above;
      }
    }
  }

  std::vector<double> weights_;
  std::vector<Cell> row_;
  Bitmap from_left_;
};

}  // namespace

std::size_t lcs_hits(const Words& candidate, const Words& reference) {
  if (candidate.terms.empty() || reference.terms.empty()) return 0;
  thread_local std::pair<Stock, Bitmap> buffers;
  auto& [stock, marks] = buffers;
  stock.assign(candidate.terms, reference.terms);
  std::size_t hits = 0;
  for (std::size_t s = 0; s < reference.ends.size(); ++s) {
    const Terms sentence = reference.sentence(s);
    marks.reset(sentence.size());
    (sentence.size() <= width ? mark_lcs<1> : mark_lcs<0>)(candidate, sentence, stock, marks);
    for (std::size_t block = 0; block * width < sentence.size(); ++block) {
      for (std::uint64_t bits = marks.word(block); bits != 0; bits &= bits - 1) {
        hits += stock.take(sentence[block * width + std::countr_zero(bits)]) ? 1 : 0;
      }
    }
  }
  return hits;
}

double weighted_lcs_hits(const Words& candidate, const Words& reference) {
  if (candidate.terms.empty() || reference.terms.empty()) return 0;
  Stock stock;
  stock.assign(candidate.terms, reference.terms);
  WeightedTable table(std::min(candidate.terms.size(), reference.terms.size()));
  Bitmap marks;
  double hits = 0;
  for (std::size_t s = 0; s < reference.ends.size(); ++s) {
    const Terms sentence = reference.sentence(s);
    marks.reset(sentence.size());
    for (std::size_t c = 0; c < candidate.ends.size(); ++c) {
      table.mark(candidate.sentence(c), sentence, marks);
    }
    std::size_t run = 0;
    for (std::size_t i = 0; i < sentence.size(); ++i) {
      // As in ROUGE-1.5.5, a word that is out of stock neither lengthens nor closes a run.
      if (!marks.test(i) || !stock.take(sentence[i])) continue;
      ++run;
      if (!marks.test(i + 1)) hits += run_weight(std::exchange(run, 0));
    }
  }
  return hits;
}

}  // namespace zubda
