#include "query/passages.hpp"

#include <algorithm>
#include <utility>

namespace zubda {

using meaning::Vectors;

Passages::Passages(const Analysis& analysis, std::span<const std::uint32_t> sentences)
    : analysis_(analysis), sentences_(sentences) {
  for (const std::uint32_t s : sentences) texts_.push_back(analysis.text_of(s));
  const Heading* last = nullptr;
  for (const std::uint32_t s : sentences) {
    const auto after = std::ranges::upper_bound(analysis.headings, s, {}, &Heading::next_sentence);
    const Heading* heading = after == analysis.headings.begin() ? nullptr : &after[-1];
    if (heading == nullptr || heading->document != analysis.sentences[s].document) {
      heading_rows_.emplace_back();
      continue;
    }
    if (std::exchange(last, heading) != heading) texts_.push_back(heading->text);
    heading_rows_.emplace_back(texts_.size() - 1);
  }
}

Vectors Passages::of_headings(const Vectors& rows, const Eigen::RowVectorXf& absent) const {
  Vectors found = absent.replicate(size(), 1);
  for (Eigen::Index row = 0; row < size(); ++row) {
    if (const auto heading = heading_rows_[row]) found.row(row) = rows.row(*heading);
  }
  return found;
}

Vectors Passages::of_neighbours(const Vectors& rows, const Eigen::RowVectorXf& absent,
                                int step) const {
  Vectors found = absent.replicate(size(), 1);
  for (Eigen::Index row = 0; row < size(); ++row) {
    const Eigen::Index other = row + step;
    if (other >= 0 && other < size() && sentences_[other] == sentences_[row] + step &&
        sentence(other).document == sentence(row).document) {
      found.row(row) = rows.row(other);
    }
  }
  return found;
}

Vectors Passages::best_of_paragraphs(const Vectors& rows) const {
  Vectors best(size(), rows.cols());
  for (Eigen::Index first = 0, end = 0; first < size(); first = end) {
    while (end < size() && sentence(end).paragraph == sentence(first).paragraph) ++end;
    const Eigen::RowVectorXf highest = rows.middleRows(first, end - first).colwise().maxCoeff();
    best.middleRows(first, end - first).rowwise() = highest;
  }
  return best;
}

}  // namespace zubda
