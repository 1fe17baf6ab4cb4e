#include <algorithm>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

#include "read/pdf/lines.hpp"

namespace zubda {
namespace {

/// The place between two columns: most lines of prose on both sides, and fewest across.
std::optional<float> find_gutter(std::span<const PdfLine> lines) {
  std::vector<float> lefts;
  std::vector<float> rights;
  for (const PdfLine& line : lines) {
    if (!line.could_fill_column()) continue;
    lefts.push_back(line.left);
    rights.push_back(line.right);
  }
  std::ranges::sort(lefts);
  std::ranges::sort(rights);
  std::optional<float> gutter;
  std::ptrdiff_t best = 1;
  for (std::ptrdiff_t at = 0; at < std::ssize(lefts); ++at) {
    const auto on_left = std::ranges::lower_bound(rights, lefts[at]) - rights.begin();
    const auto on_right = std::ssize(lefts) - at;
    const auto across = at - on_left;
    const auto score = std::min(on_left, on_right) - across;
    if (score > best) {
      best = score;
      gutter = (rights[on_left - 1] + lefts[at]) / 2;
    }
  }
  return gutter;
}

void order_columns(std::span<PdfLine> lines, int splits_left) {
  const auto gutter = splits_left > 0 ? find_gutter(lines) : std::nullopt;
  if (!gutter) return;
  std::ranges::sort(lines, {},
                    [](const PdfLine& line) { return std::pair(line.top, -line.right); });
  const auto crosses = [&](const PdfLine& line) {
    return line.left < *gutter && line.right > *gutter;
  };
  // A line across the gutter, such as a heading, ends the columns above it.
  for (auto start = lines.begin(); start != lines.end();) {
    const auto end = std::find_if(start, lines.end(), crosses);
    const auto is_left = [&](const PdfLine& line) { return line.left < *gutter; };
    std::ranges::sort(start, end, {}, [&](const PdfLine& line) {
      return std::tuple(is_left(line), line.top, -line.right);
    });
    const auto left_side = std::find_if(start, end, is_left);
    order_columns({start, left_side}, splits_left - 1);
    order_columns({left_side, end}, splits_left - 1);
    start = std::find_if_not(end, lines.end(), crosses);
  }
}

}  // namespace

void order_right_to_left_columns(PdfText& text) {
  constexpr int most_splits = 3;
  for (const std::span<PdfLine> page : text.pages()) {
    if (2 * std::ranges::count_if(page, &PdfLine::right_to_left) > std::ssize(page))
      order_columns(page, most_splits);
  }
}

}  // namespace zubda
