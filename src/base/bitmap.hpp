#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace zubda {

/// One bit for each byte of a text, so that scanning takes 64 bytes a step.
class Bitmap {
 public:
  static constexpr std::size_t width = 64;

  /// The spare words let reads and writes run past the end unchecked.
  void reset(std::size_t size) { words_.assign(size / width + 2, 0); }

  std::uint64_t& word(std::size_t index) { return words_[index]; }
  std::uint64_t word(std::size_t index) const { return words_[index]; }

  bool test(std::size_t at) const { return (words_[at / width] >> at % width & 1) != 0; }

  void set(std::size_t start, std::size_t end) {
    for (std::size_t at = start; at < end; ++at)
      words_[at / width] |= std::uint64_t{1} << at % width;
  }

  /// The first set bit from `start`, or `end` if none comes before it.
  std::size_t next_set(std::size_t start, std::size_t end) const { return next(start, end, 0); }
  std::size_t next_clear(std::size_t start, std::size_t end) const { return next(start, end, all); }

  /// How many runs of clear bits there are between `start` and `end`.
  std::size_t count_gaps(std::size_t start, std::size_t end) const {
    std::size_t count = 0;
    std::uint64_t carry = 0;
    for (std::size_t index = start / width; index * width < end; ++index) {
      const std::uint64_t gaps = ~words_[index] & within(index, start, end);
      count += std::popcount(gaps & ~(gaps << 1 | carry));
      carry = gaps >> (width - 1);
    }
    return count;
  }

  /// Calls visit(first, past) for each run of set bits between `start` and `end`.
  void for_each_run(std::size_t start, std::size_t end, auto visit) const {
    std::uint64_t carry = 0;
    std::size_t first = 0;
    for (std::size_t index = start / width; index <= end / width; ++index) {
      const std::uint64_t bits = words_[index] & within(index, start, end);
      std::uint64_t edges = bits ^ (bits << 1 | carry);
      if (carry == 0 && edges != 0) first = pop(edges, index);
      while (edges != 0) {
        visit(first, pop(edges, index));
        if (edges != 0) first = pop(edges, index);
      }
      carry = bits >> (width - 1);
    }
  }

 private:
  static constexpr std::uint64_t all = ~std::uint64_t{0};

  /// Clears the lowest bit of a word, and returns its place in the text.
  static std::size_t pop(std::uint64_t& bits, std::size_t index) {
    const std::size_t at = index * width + std::countr_zero(bits);
    bits &= bits - 1;
    return at;
  }

  /// The bits of a word that lie between `start` and `end`.
  static std::uint64_t within(std::size_t index, std::size_t start, std::size_t end) {
    const std::uint64_t from = index == start / width ? all << start % width : all;
    return index == end / width ? from & ~(all << end % width) : from;
  }

  std::size_t next(std::size_t start, std::size_t end, std::uint64_t flip) const {
    std::size_t index = start / width;
    std::uint64_t bits = (words_[index] ^ flip) & all << start % width;
    while (bits == 0) {
      if (++index * width >= end) return end;
      bits = words_[index] ^ flip;
    }
    return std::min(end, index * width + std::countr_zero(bits));
  }

  std::vector<std::uint64_t> words_;
};

}  // namespace zubda
