#include <algorithm>
#include <cmath>
#include <optional>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "read/print/blocks.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

/// The lines at one height.
using Tier = std::span<const PageLine>;

/// No table has more columns, and the work on a row grows with their square.
constexpr std::size_t most_cells = 64;

std::vector<Tier> find_tiers(std::span<const PageLine> lines) {
  std::vector<Tier> tiers;
  for (std::size_t start = 0, end = 1; start < lines.size(); start = end++) {
    while (end < lines.size() && end - start < most_cells && is_beside(lines[end - 1], lines[end]))
      ++end;
    tiers.push_back(lines.subspan(start, end - start));
  }
  return tiers;
}

/// In units of the type's size.
float gap_between(Tier above, Tier below) {
  return (below[0].top() - above[0].bottom()) / below[0].size();
}

bool follows(Tier above, Tier below, float widest_gap) {
  return below[0].baseline > above[0].baseline && gap_between(above, below) < widest_gap &&
         below[0].sideways == above[0].sideways;
}

/// Whether a lone line is text that runs over the columns of a row.
bool runs_over(const PageLine& line, Tier row) {
  const auto covered =
      std::ranges::count_if(row, [&](const PageLine& cell) { return line.gap_to(cell) < 0; });
  const bool is_from_outside = line.left < row[0].left - 4 * line.size() && covered > 0;
  return covered > 1 || is_from_outside;
}

bool share_a_column(Tier one, Tier other) {
  for (const PageLine& cell : one.subspan(1)) {
    const auto is_aligned = [&](const PageLine& below) {
      const auto is_near = [&](float a, float b) { return std::abs(a - b) < cell.size() / 2; };
      if (is_figure(cell.text) || is_figure(below.text)) return cell.gap_to(below) < 0;
      return is_near(cell.left, below.left) || is_near(cell.center(), below.center());
    };
    if (std::ranges::any_of(other.subspan(1), is_aligned)) return true;
  }
  return false;
}

/// A numbered heading or clause, or a term before its definition, is no row.
bool is_labelled_text(Tier tier) {
  if (tier.size() != 2 || is_figure(tier[1].text) || roman_number(tier[1].text)) return false;
  const auto number = find_numbering(tier[0].text);
  return (number && number->size == tier[0].text.size()) || count_chars(tier[0].text) == 1 ||
         (tier[1].width() > 25 * tier[1].size() && tier[1].width() > 1.5F * tier[0].width());
}

bool is_table(std::span<const Tier> tiers) {
  int rows = 0;
  int aligned = 0;
  int labelled = 0;
  const Tier* above = nullptr;
  for (const Tier& tier : tiers) {
    if (tier.size() == 1) continue;
    ++rows;
    labelled += is_labelled_text(tier) ? 1 : 0;
    aligned += above != nullptr && share_a_column(*above, tier) ? 1 : 0;
    above = &tier;
  }
  if (2 * labelled > rows) return false;
  if (rows > 1) return 3 * aligned >= rows - 1;
  const Tier only = tiers[0];
  const PageLine& last = only.back();
  return (only.size() > 2 || is_figure(last.text)) &&
         last.gap_to(only[only.size() - 2]) > 2 * last.size();
}

bool has_figure(Tier tier) {
  return std::ranges::any_of(tier.subspan(1), [](auto& cell) { return is_amount(cell.text); });
}

/// Whether the lone lines between two rows belong to neither's table.
bool part_tables(Tier above, std::span<const Tier> between, Tier below) {
  const float size = std::max(above[0].size(), below[0].size());
  const auto is_text = [&](Tier tier) {
    const PageLine& line = tier[0];
    return line.size() > 1.15F * size || (line.left < below[0].right && runs_over(line, below));
  };
  // Text that is set apart above new column names is the next table's caption.
  return std::ranges::any_of(between, is_text) ||
         (!between.empty() && gap_between(above, between[0]) > 0.8F && has_figure(above) &&
          !has_figure(below));
}

/// Past the last row with several cells of the table that begins at `start`.
std::size_t end_of_rows(std::span<const Tier> tiers, std::size_t start) {
  constexpr float widest_gap = 2.5F;
  std::size_t last = start;
  std::size_t widest = start;
  for (std::size_t at = start + 1; at < tiers.size(); ++at) {
    if (!follows(tiers[at - 1], tiers[at], widest_gap)) break;
    if (tiers[at].size() == 1) {
      // "(In millions)" may stand over several columns.
      const PageLine& line = tiers[at][0];
      const Tier row = tiers[widest];
      const bool is_inside =
          line.left > row[0].left + 2 * line.size() || line.text.starts_with('(');
      if (runs_over(line, row) && (!is_inside || is_closed(line.text))) break;
      continue;
    }
    if (part_tables(tiers[last], tiers.subspan(last + 1, at - last - 1), tiers[at])) break;
    last = at;
    if (tiers[at].size() >= tiers[widest].size() || tiers[at][0].left <= tiers[widest][0].left)
      widest = at;
  }
  return last + 1;
}

/// Where the table begins, with the lone lines above `rows` that name its columns, and the
/// subheads between those and the rows.
std::size_t start_of_names(std::span<const Tier> above, std::span<const Tier> rows) {
  constexpr std::size_t most_lines = 8;
  constexpr float widest_gap = 1.5F;
  const Tier body = *std::ranges::min_element(
      rows, {}, [](Tier tier) { return std::pair(tier.size() == 1, tier[0].left); });
  const float values_left = body[1].left;
  const float labels_center = (body[0].left + values_left) / 2;
  std::size_t start = above.size();
  Tier below = rows[0];
  for (std::size_t at = above.size(); at-- > 0 && above.size() - at <= most_lines;) {
    const PageLine& line = above[at][0];
    if (above[at].size() > 1 || !follows(above[at], below, widest_gap) ||
        is_larger(line.size(), body[0].size()) || is_closed(line.text)) {
      break;
    }
    // A title is centred on the whole table.
    const bool is_title =
        line.left < values_left &&
        std::abs(line.center() - (body[0].left + body.back().right) / 2) < 2 * line.size();
    if (line.left > labels_center && line.right > values_left && !is_title) {
      start = at;
    } else if (line.right > values_left || start < above.size() ||
               rows[0][0].left > labels_center) {
      break;
    }
    below = above[at];
  }
  return start;
}

/// Whether a lone line next to the rows is the rest of a cell of `row`.
bool is_part_of(const PageLine& line, Tier row, bool is_above) {
  const PageLine& label = row[0];
  if (!is_same_size(line.size(), label.size())) return false;
  const auto drawn = std::ranges::minmax(row, {}, &PageLine::drawn);
  if (line.drawn > drawn.min.drawn && line.drawn < drawn.max.drawn) return true;
  if (line.right < label.left) return std::abs(line.baseline - label.baseline) < line.size();
  if (line.left > label.right) return !is_above && line.left < row.back().right;
  if (line.right > row[1].left) return false;
  return is_lower(char_at(is_above ? label.text : line.text, 0));
}

}  // namespace

std::vector<TableRange> find_tables(std::span<const PageLine> lines) {
  constexpr float widest_leading = 0.7F;
  const std::vector<Tier> tiers = find_tiers(lines);
  std::vector<TableRange> tables;
  for (std::size_t at = 0, taken = 0; at < tiers.size();) {
    if (tiers[at].size() == 1) {
      ++at;
      continue;
    }
    std::size_t start = at;
    std::size_t end = at = end_of_rows(tiers, start);
    if (!is_table(std::span(tiers).subspan(start, end - start))) continue;
    const Tier top = tiers[start];
    const std::span all(tiers);
    start =
        taken + start_of_names(all.subspan(taken, start - taken), all.subspan(start, end - start));
    const Tier foot = tiers[end - 1];
    while (start > taken && tiers[start - 1].size() == 1 &&
           follows(tiers[start - 1], tiers[start], widest_leading) &&
           is_part_of(tiers[start - 1][0], top, true)) {
      --start;
    }
    while (end < tiers.size() && tiers[end].size() == 1 &&
           follows(tiers[end - 1], tiers[end], widest_leading) &&
           is_part_of(tiers[end][0], foot, false)) {
      ++end;
    }
    const auto index_of = [&](const PageLine& line) -> std::size_t { return &line - lines.data(); };
    tables.push_back({index_of(tiers[start][0]), index_of(tiers[end - 1].back()) + 1});
    at = taken = end;
  }
  return tables;
}

}  // namespace zubda
