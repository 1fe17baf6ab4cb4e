#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "text/analysis.hpp"
#include "zubda/options.hpp"

namespace zubda {

/// Throws UsageError for a budget that allows nothing or makes no sense.
void check_budget(const Budget& budget);

/// What is left of a budget, in all its units at once.
class Room {
 public:
  /// Where the units are whole documents, a ratio is a share of them and not of the words.
  /// `method_ratio`, unless 0, is the ratio to use when the budget is not set.
  Room(const Analysis& analysis, const Budget& budget, double method_ratio);

  bool fits(std::size_t sentence) const { return fits(sentence, sentence); }
  /// Whether the sentences from `first` to `last`, inclusive, fit together.
  bool fits(std::size_t first, std::size_t last) const;
  /// Whether a text would fit as the whole summary.
  bool fits_alone(std::string_view text) const;
  void take(std::size_t sentence);
  void give_back(std::size_t sentence);
  /// True only when no sentence can fit any more.
  bool is_used_up() const;

  /// The share of the budget that a sentence takes, in the unit where that is largest.
  double share(std::size_t sentence) const;
  /// Whether the number of sentences is the only limit.
  bool counts_only_sentences() const;
  /// About how many words a full summary has.
  double expected_words() const;
  /// About how many sentences it has.
  double expected_sentences() const;
  /// A budget of this fraction of what is left, with 1 at least of each unit.
  Budget portion(double fraction) const;

 private:
  enum Measure : std::uint8_t { sentences, words, chars, units, measures };
  using Amounts = std::array<std::int64_t, measures>;

  /// A table's column names are paid for by the first of its rows to be taken.
  struct Header {
    Amounts cost{};
    std::size_t rows_taken = 0;
  };

  /// Returns how many words they have.
  std::size_t measure_headers();
  std::uint32_t units_of(std::size_t sentence) const;
  Amounts cost(std::size_t sentence) const;

  const Analysis& analysis_;
  const Budget& budget_;
  Amounts limit_{};
  Amounts used_{};
  /// By sentence; empty unless the budget is in that measure.
  std::vector<std::uint32_t> chars_;
  std::vector<std::uint32_t> units_;
  /// By where their text is.
  std::map<const char*, Header> headers_;
  std::int64_t fewest_words_ = 0;
  /// The default budget allows one whole sentence, whatever its share of the text.
  bool is_default_;
};

}  // namespace zubda
