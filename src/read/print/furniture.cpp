#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/strings/str_cat.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/char_class.hpp"
#include "base/punctuation.hpp"
#include "base/unicode.hpp"
#include "read/print/labels.hpp"
#include "read/print/page.hpp"

namespace zubda {
namespace {

using LineList = std::vector<PageLine*>;

/// By a gap, or by smaller type, which is all that sets off the heads that browsers print.
bool is_set_apart(const PageLine& outer, const PageLine& inner) {
  const float gap = std::max(inner.top() - outer.bottom(), outer.top() - inner.bottom());
  return gap > (outer.size() < 0.85F * inner.size() ? 0 : 0.6F * outer.size());
}

/// A line that could be a running head or a page number.
struct EdgeLine {
  PageLine* line;
  bool at_top;
  /// How far from its edge of the page it begins.
  float depth;
  /// How many lines of its page are between it and the edge, rows counted once.
  int row;
  /// It has its page's number in it.
  bool is_numbered = false;
  /// A page near by has the same text at the same place.
  bool recurs = false;
  /// No page just before has.
  bool is_first = true;
};

/// The few lines at one end of a page that are set apart from the rest.
void add_edge_lines(PrintedPage& page, bool at_top, std::vector<EdgeLine>& edges) {
  constexpr int most_rows = 4;
  const auto depth = [&](const PageLine* line) {
    return at_top ? line->top() : page.height - line->bottom();
  };
  LineList lines;
  for (PageLine& line : page.lines)
    if (!line.sideways) lines.push_back(&line);
  std::ranges::stable_sort(lines, {}, depth);
  std::vector<EdgeLine> pending;
  for (int at = 0, row = 0; at < std::ssize(lines) && row < most_rows; ++at) {
    pending.push_back({lines[at], at_top, depth(lines[at]), row});
    const bool is_last = at + 1 == std::ssize(lines);
    if (is_last || is_set_apart(*lines[at], *lines[at + 1])) {
      edges.insert(edges.end(), pending.begin(), pending.end());
      pending.clear();
    }
    if (!is_last && !lines[at]->is_level_with(*lines[at + 1])) ++row;
  }
}

/// For each number in the line, its text with that number counted from the page's. A head with a
/// page number has one of these in common with the next page's.
std::vector<std::string> numbered_forms(const PageLine& line) {
  constexpr std::size_t most_forms = 8;
  const std::string_view text = line.text;
  std::vector<std::string> forms;
  for (std::size_t at = 0; at < text.size() && forms.size() < most_forms;) {
    const std::size_t start = at;
    const char32_t first = next_char(text, at);
    if (!is_word_char(first)) continue;
    while (is_digit(first) ? is_digit(char_at(text, at)) : is_letter(char_at(text, at)))
      next_char(text, at);
    const auto word = text.substr(start, at - start);
    if (const auto number = is_digit(first) ? whole_number(word) : roman_number(word)) {
      const int offset = *number - static_cast<int>(line.page);
      forms.push_back(absl::StrCat(std::string(text.substr(0, start)), "\n", offset, "\n",
                                   std::string(text.substr(at))));
    }
  }
  return forms;
}

void find_recurrences(std::vector<EdgeLine>& edges) {
  // Left and right pages have different heads, and a plate or a chapter's first page has none.
  constexpr std::uint32_t reach = 4;
  absl::flat_hash_map<std::pair<bool, std::string>, EdgeLine*> last_seen;
  const auto meet = [&](EdgeLine& edge, std::string form) -> EdgeLine* {
    EdgeLine* last = std::exchange(last_seen[{edge.at_top, std::move(form)}], &edge);
    if (last == nullptr) return nullptr;
    const std::uint32_t distance = edge.line->page - last->line->page;
    return distance > 0 && distance <= reach ? last : nullptr;
  };
  for (EdgeLine& edge : edges) {
    const auto is_in_place = [&](const EdgeLine* last) {
      return last != nullptr && std::abs(last->depth - edge.depth) < edge.line->size();
    };
    if (EdgeLine* last = meet(edge, edge.line->text); is_in_place(last)) {
      edge.recurs = last->recurs = true;
      edge.is_first = false;
    }
    for (std::string& form : numbered_forms(*edge.line)) {
      // Some programs print the number right below the text, wherever that ends.
      const bool is_last = edge.row == 0 && (!edge.at_top || !has_letter(edge.line->text));
      EdgeLine* last = meet(edge, std::move(form));
      if (last != nullptr && (is_last || is_in_place(last)))
        edge.is_numbered = last->is_numbered = true;
    }
  }
}

/// How far from the top or the bottom the text proper begins, on the fuller pages.
float text_depth(std::span<const PrintedPage> pages, const std::vector<EdgeLine>& edges,
                 bool at_top) {
  absl::flat_hash_set<const PageLine*> recurring;
  for (const EdgeLine& edge : edges)
    if (edge.recurs || edge.is_numbered) recurring.insert(edge.line);
  std::vector<float> depths;
  for (const PrintedPage& page : pages) {
    float depth = page.height;
    for (const PageLine& line : page.lines) {
      if (line.sideways || recurring.contains(&line)) continue;
      depth = std::min(depth, at_top ? line.top() : page.height - line.bottom());
    }
    depths.push_back(depth);
  }
  const auto fuller = depths.begin() + std::ssize(depths) / 4;
  std::ranges::nth_element(depths, fuller);
  return *fuller;
}

bool is_running_head(const EdgeLine& edge, const PrintedPage& page, float margin, float body_size) {
  constexpr float widest_margin = 0.2F;
  const PageLine& line = *edge.line;
  const auto beside = std::ranges::count_if(
      page.lines, [&](const PageLine& other) { return line.is_level_with(other); });
  // A head has at most a left, a middle and a right part; more make a table's row.
  if (beside > 3) return false;
  const bool is_in_margin = edge.depth + line.size() / 2 < margin;
  const bool is_at_edge = edge.depth < widest_margin * page.height;
  if (!has_letter(line.text) || roman_number(line.text)) {
    const auto number = whole_number(spelling(line.text));
    const bool is_own_number = number == line.page + 1 && is_at_edge && !is_closed(line.text);
    if (edge.row == 0 && beside == 1 && (edge.is_numbered || is_own_number)) return true;
    return is_at_edge && is_in_margin && (edge.is_numbered || edge.recurs);
  }
  // A slide's title and a sentence are text, however often they stand there.
  const bool is_sentence = is_closed(line.text) && !is_larger(body_size, line.size());
  const bool is_text = is_sentence || is_larger(line.size(), body_size);
  if (edge.is_numbered && !edge.at_top) return !is_sentence && (is_at_edge || edge.row == 0);
  if (!is_at_edge) return false;
  if (edge.is_numbered) return !is_text && is_in_margin;
  return edge.recurs &&
         (!edge.is_first || (is_in_margin && (edge.at_top ? !is_text : !is_sentence)));
}

void erase_running_heads(std::span<PrintedPage> pages, float body_size) {
  constexpr std::ptrdiff_t most_edge_lines = 100;
  std::vector<EdgeLine> edges;
  for (PrintedPage& page : pages) {
    for (const bool at_top : {true, false}) {
      const auto before = std::ssize(edges);
      add_edge_lines(page, at_top, edges);
      if (std::ssize(edges) - before > most_edge_lines) edges.resize(before);
    }
  }
  find_recurrences(edges);
  const std::array margins{text_depth(pages, edges, false), text_depth(pages, edges, true)};
  LineList heads;
  for (const EdgeLine& edge : edges) {
    const PrintedPage& page = pages[edge.line->page];
    const float margin = margins[edge.at_top ? 1 : 0];
    if (!is_running_head(edge, page, margin, body_size)) continue;
    heads.push_back(edge.line);
    if (edge.depth + edge.line->size() / 2 >= margin) continue;
    // A short section's head does not recur, but it stands in the margin beside one that does.
    for (PageLine& line : pages[edge.line->page].lines) {
      if (line.is_level_with(*edge.line) && !line.sideways && has_letter(line.text) &&
          !is_larger(line.size(), body_size) && !is_closed(line.text)) {
        heads.push_back(&line);
      }
    }
  }
  for (PageLine* line : heads) line->text.clear();
}

/// Sets aside large type that is printed over the text, such as "DRAFT".
void set_stamps_aside(PrintedPage& page, float body_size) {
  constexpr int most_tried = 20;
  for (int tried = 0; PageLine & stamp : page.lines) {
    if (stamp.size() < 2.5F * body_size || ++tried > most_tried) continue;
    stamp.sideways |= std::ranges::any_of(page.lines, [&](const PageLine& line) {
      return line.size() < stamp.size() / 2 && stamp.gap_to(line) < -stamp.size() &&
             line.top() > stamp.top() + stamp.size() / 4 && line.baseline < stamp.baseline;
    });
  }
}

/// Keeps only the first of a stamp, or of a notice along the edge, that many pages bear.
void erase_repeated_stamps(std::span<PrintedPage> pages) {
  // More make a table or a chart.
  constexpr std::ptrdiff_t most_stamps = 3;
  absl::flat_hash_set<std::string> seen;
  for (PrintedPage& page : pages) {
    if (std::ranges::count_if(page.lines, &PageLine::sideways) > most_stamps) continue;
    for (PageLine& line : page.lines)
      if (line.sideways && has_letter(line.text) && !seen.insert(line.text).second)
        line.text.clear();
  }
}

}  // namespace

Type body_type(std::span<const PrintedPage> pages) {
  std::map<std::tuple<float, bool, bool>, std::size_t> bytes;
  for (const PrintedPage& page : pages) {
    for (const PageLine& line : page.lines) {
      // Long lines count most, for tables may fill most pages.
      bytes[{std::round(line.size() * 4) / 4, line.type.bold, line.type.italic}] +=
          line.text.size() * line.text.size();
    }
  }
  const auto most = std::ranges::max_element(bytes, {}, [](auto& entry) { return entry.second; });
  return most == bytes.end()
             ? Type{}
             : std::apply([](auto... parts) { return Type{parts...}; }, most->first);
}

void drop_page_furniture(std::span<PrintedPage> pages, float body_size) {
  if (pages.empty()) return;
  for (PrintedPage& page : pages) set_stamps_aside(page, body_size);
  erase_repeated_stamps(pages);
  for (PrintedPage& page : pages) page.erase_empty_lines();
  erase_running_heads(pages, body_size);
  for (PrintedPage& page : pages) page.erase_empty_lines();
}

}  // namespace zubda
