#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>

#include "base/char_class.hpp"
#include "base/punctuation.hpp"
#include "base/unicode.hpp"
#include "read/pdf/lines.hpp"

namespace zubda {
namespace {

using Lines = std::vector<PdfLine*>;

/// What stays the same in a running head from page to page: its letters, Roman numerals aside.
std::string wording(const PdfLine& line) {
  std::u32string letters = to_utf32(line.text);
  std::erase_if(letters, [](char32_t code) { return !is_letter(code); });
  const bool is_numeral = letters.size() < 7 && letters.find_first_not_of(U"ivx") == letters.npos;
  return is_numeral ? "" : to_utf8(letters);
}

/// By a gap, or by smaller type, which is all that sets off the heads that browsers print.
bool is_set_apart(const PdfLine& outer, const PdfLine& inner) {
  const float gap = std::max(inner.top - outer.bottom(), outer.top - inner.bottom());
  return gap > (outer.size < 0.85F * inner.size ? 0 : 0.6F * outer.size);
}

/// Adds the few lines at one edge of a page that are set apart from the rest.
/// `depth` is how far from that edge a line begins.
template <typename Depth>
void add_margin(std::span<PdfLine> page, float height, const Depth& depth, Lines& margins) {
  constexpr float margin_share = 0.2F;
  constexpr float most_rows = 3;
  Lines lines;
  for (PdfLine& line : page) lines.push_back(&line);
  std::ranges::sort(lines, {}, [&](const PdfLine* line) { return depth(*line); });
  const float edge = depth(*lines[0]);
  if (edge > margin_share * height) return;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const PdfLine& line = *lines[at];
    if (depth(line) > edge + most_rows * line.size) break;
    if (at + 1 == lines.size() || is_set_apart(line, *lines[at + 1])) {
      margins.insert(margins.end(), lines.data(), lines.data() + at + 1);
      return;
    }
  }
}

void erase_running_heads(const Lines& margins) {
  const auto place = [](const PdfLine* line) { return std::lround(line->top / 3); };
  absl::flat_hash_map<std::pair<long, std::string>, int> uses;
  absl::flat_hash_set<std::tuple<long, std::string, std::uint32_t>> counted;
  for (const PdfLine* line : margins) {
    const std::string words = wording(*line);
    if (counted.emplace(place(line), words, line->page).second) ++uses[{place(line), words}];
  }
  // A short chapter's head does not recur, but it stands where the others do.
  absl::flat_hash_map<long, int> recurring_lead;
  for (const auto& [key, count] : uses) recurring_lead[key.first] += count > 1 ? count : -1;
  for (PdfLine* line : margins) {
    const std::string words = wording(*line);
    const bool is_page_number = words.empty() && count_chars(line->text) < 12;
    if (is_page_number || uses[{place(line), words}] > 1 || recurring_lead[place(line)] > 2)
      line->text.clear();
  }
}

/// Small type that ends a page and opens with a note's mark. It would cut a sentence in two.
void erase_footnotes(std::span<PdfLine> page, float height, float body) {
  auto notes = page.end();
  for (auto line = page.end(); line != page.begin();) {
    if ((--line)->text.empty()) continue;
    if (line->size > 0.93F * body) {
      for (; notes != page.end(); ++notes) notes->text.clear();
      return;
    }
    if (line->top < height / 2) return;
    const char32_t first = char_at(line->text, 0);
    if (is_digit(first) || is_one_of(first, U"*∗†‡¹²³⁴⁵⁶⁷⁸⁹")) notes = line;
  }
}

bool has_dot_leader(std::string_view text) {
  return text.find(". . . . .") != text.npos || text.find("........") != text.npos;
}

}  // namespace

void drop_page_furniture(PdfText& text) {
  const auto pages = text.pages();
  Lines margins;
  for (const auto page : pages) {
    const float height = text.page_heights[page[0].page];
    add_margin(page, height, [](const PdfLine& line) { return line.top; }, margins);
    add_margin(page, height, [&](const PdfLine& line) { return height - line.bottom(); }, margins);
  }
  const float body = body_size(text.lines);
  erase_running_heads(margins);
  for (const auto page : pages) erase_footnotes(page, text.page_heights[page[0].page], body);
  std::erase_if(text.lines,
                [](const PdfLine& line) { return line.text.empty() || has_dot_leader(line.text); });
}

}  // namespace zubda
