#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <span>
#include <utility>

#include "read/print/labels.hpp"
#include "read/print/page.hpp"

namespace zubda {
namespace {

using Region = std::span<PageLine>;

/// Rows from the top, and each from the left.
void sort_into_rows(Region lines) {
  std::ranges::stable_sort(lines, {}, &PageLine::baseline);
  for (auto start = lines.begin(); start != lines.end();) {
    const auto end = std::find_if_not(start + 1, lines.end(), [&](const PageLine& line) {
      return line.is_level_with(*start) && line.baseline - start->baseline < 0.6F * start->size();
    });
    std::ranges::stable_sort(start, end, {}, &PageLine::left);
    start = end;
  }
}

/// Just before the places at which most lines begin.
std::vector<float> possible_gutters(Region lines) {
  constexpr std::size_t most_gutters = 8;
  const float edge = std::ranges::min_element(lines, {}, &PageLine::left)->left;
  std::map<long, int> starts;
  for (const PageLine& line : lines) {
    if (line.could_fill_column() && line.left > edge + 6 * line.size())
      ++starts[std::lround(line.left / 2)];
  }
  std::vector<std::pair<long, int>> common(starts.begin(), starts.end());
  std::ranges::stable_sort(common, std::greater(), &std::pair<long, int>::second);
  std::vector<float> gutters;
  for (const auto& [start, count] : common)
    if (gutters.size() < most_gutters) gutters.push_back(2 * static_cast<float>(start) - 3);
  return gutters;
}

/// Whether a row runs across the gutter at this line: with its words, or from a label to a figure.
bool crosses(Region lines, std::size_t at, float gutter) {
  const PageLine& line = lines[at];
  if (line.left >= gutter) return false;
  if (line.right > gutter) return true;
  if (at + 1 == lines.size()) return false;
  const PageLine& next = lines[at + 1];
  return next.left >= gutter && next.is_level_with(line) &&
         std::abs(static_cast<long>(next.drawn) - static_cast<long>(line.drawn)) == 1 &&
         (is_figure(line.text) || is_figure(next.text));
}

/// Whether the lines on the two sides are columns, and not the cells of a table's rows.
bool are_columns(Region band, float gutter) {
  constexpr float narrowest_column = 10;
  struct Side {
    std::size_t lines = 0;
    std::size_t prose = 0;
    float width = 0;
    float top = 0;
    float bottom = 0;
  };
  std::array<Side, 2> sides;
  std::vector<std::pair<std::uint32_t, bool>> as_drawn;
  for (const PageLine& line : band) {
    Side& side = sides[line.left < gutter ? 0 : 1];
    if (side.lines++ == 0) side.top = line.top();
    side.bottom = line.bottom();
    side.prose += line.width() >= narrowest_column * line.size() ? 1 : 0;
    side.width = std::max(side.width, line.width());
    as_drawn.emplace_back(line.drawn, line.left < gutter);
  }
  const auto& [left, right] = sides;
  if (std::min(left.lines, right.lines) < 2 || std::max(left.prose, right.prose) < 3) return false;
  const float side_by_side = std::min(left.bottom, right.bottom) - std::max(left.top, right.top);
  if (side_by_side < 1.5F * band[0].size()) return false;
  // Programs draw a column to its end before the next, but a table row by row.
  std::ranges::sort(as_drawn);
  std::size_t changes = 0;
  for (std::size_t at = 1; at < as_drawn.size(); ++at)
    changes += as_drawn[at].second != as_drawn[at - 1].second ? 1 : 0;
  if (changes <= 1 + std::min(left.lines, right.lines) / 6) return true;
  const auto is_prose = [](const Side& side) { return 4 * side.prose > 3 * side.lines; };
  return is_prose(left) && is_prose(right) && std::min(left.lines, right.lines) > 2 &&
         std::min(left.width, right.width) > 0.85F * std::max(left.width, right.width);
}

/// Leaves out a heading at the band's foot that belongs to what follows the columns.
Region without_next_heading(Region band, float gutter) {
  const auto is_right = [&](const PageLine& line) { return line.left >= gutter; };
  const auto from_foot = std::views::reverse(band);
  const auto last = std::ranges::find_if(from_foot, is_right);
  if (last == from_foot.end()) return band;
  const auto after = std::find_if(last.base(), band.end(),
                                  [&](const PageLine& line) { return line.drawn > last->drawn; });
  const bool is_apart = after != band.end() && after->top() - (after - 1)->bottom() > after->size();
  return is_apart ? Region(band.begin(), after) : band;
}

/// The stretches of rows that the gutter parts into columns.
std::vector<Region> find_bands(Region lines, float gutter) {
  std::vector<Region> bands;
  for (std::size_t start = 0; start < lines.size();) {
    std::size_t across = start;
    while (across < lines.size() && !crosses(lines, across, gutter)) ++across;
    std::size_t end = across;
    std::size_t next = across + 1;
    if (across < lines.size()) {
      while (end > start && lines[end - 1].is_level_with(lines[across])) --end;
      while (next < lines.size() && lines[next].is_level_with(lines[across])) ++next;
    }
    const Region band = without_next_heading(lines.subspan(start, end - start), gutter);
    if (are_columns(band, gutter)) bands.push_back(band);
    start = next;
  }
  return bands;
}

/// The lines are in rows already.
void order_columns(Region lines, int splits_left) {
  if (splits_left == 0 || lines.empty()) return;
  std::vector<Region> best;
  std::size_t most_lines = 0;
  float best_gutter = 0;
  for (const float gutter : possible_gutters(lines)) {
    std::vector<Region> bands = find_bands(lines, gutter);
    std::size_t count = 0;
    for (const Region band : bands) count += band.size();
    if (count > most_lines) {
      most_lines = count;
      best = std::move(bands);
      best_gutter = gutter;
    }
  }
  auto rest = lines.begin();
  for (const Region band : best) {
    order_columns({rest, band.begin()}, splits_left - 1);
    const auto right_side = std::ranges::stable_partition(band, [&](const PageLine& line) {
                              return line.left < best_gutter;
                            }).begin();
    for (const Region side : {Region(band.begin(), right_side), Region(right_side, band.end())}) {
      sort_into_rows(side);
      order_columns(side, splits_left - 1);
    }
    rest = band.end();
  }
  if (!best.empty()) order_columns({rest, lines.end()}, splits_left - 1);
}

}  // namespace

void order_lines(PrintedPage& page) {
  constexpr int most_splits = 5;
  const auto sideways =
      std::ranges::stable_partition(page.lines, std::logical_not(), &PageLine::sideways);
  const Region lines(page.lines.begin(), sideways.begin());
  const bool is_right_to_left = page.is_right_to_left();
  if (is_right_to_left) mirror(lines);
  sort_into_rows(lines);
  order_columns(lines, most_splits);
  if (is_right_to_left) mirror(lines);
}

}  // namespace zubda
