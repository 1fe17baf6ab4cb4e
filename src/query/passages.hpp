#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "meaning/vectors.hpp"
#include "text/analysis.hpp"

namespace zubda {

/// Some sentences, in reading order, and then the headings that are nearest above them.
class Passages {
 public:
  /// The arguments must outlive it.
  Passages(const Analysis& analysis, std::span<const std::uint32_t> sentences);

  std::span<const std::string_view> texts() const { return texts_; }
  /// Of the sentences.
  Eigen::Index size() const { return std::ssize(sentences_); }

  // These take a row for each text, and give one for each sentence: `absent` where it has none.

  meaning::Vectors of_headings(const meaning::Vectors& rows,
                               const Eigen::RowVectorXf& absent) const;
  /// `step` is -1 for the sentence before, and 1 for the next.
  meaning::Vectors of_neighbours(const meaning::Vectors& rows, const Eigen::RowVectorXf& absent,
                                 int step) const;
  meaning::Vectors best_of_paragraphs(const meaning::Vectors& rows) const;

 private:
  const Sentence& sentence(Eigen::Index row) const { return analysis_.sentences[sentences_[row]]; }

  const Analysis& analysis_;
  std::span<const std::uint32_t> sentences_;
  std::vector<std::string_view> texts_;
  std::vector<std::optional<Eigen::Index>> heading_rows_;
};

}  // namespace zubda
