#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/punctuation.hpp"
#include "read/pdf/words.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

// Gaps, in units of the type's size.
/// No narrower gap parts two cells.
constexpr float widest_space = 0.75F;
/// No wider gap is a space, even in a justified line.
constexpr float widest_justified_space = 2;
/// Between an item's bullet or number and its text.
constexpr float widest_tab = 5;

using WordSpan = std::span<PdfWord>;

void sort_from_left(WordSpan words) {
  const auto place = [](const PdfWord& word) { return std::pair(word.left, word.right); };
  if (!std::ranges::is_sorted(words, {}, place)) std::ranges::stable_sort(words, {}, place);
}

bool is_currency_sign(std::string_view text) {
  std::size_t at = 0;
  const auto code = static_cast<UChar32>(next_char(text, at));
  return at == text.size() && u_charType(code) == U_CURRENCY_SYMBOL;
}

/// Takes out the dots that lead the eye from a label to its figure, and so leaves a gap. A point
/// that may be a number's is left.
void remove_leaders(WordSpan row, std::vector<PdfWord>& kept) {
  constexpr std::string_view leader = ".....";
  for (std::size_t at = 0; at < row.size(); ++at) {
    std::size_t end = at;
    while (end < row.size() && row[end].text == ".") ++end;
    if (end - at >= leader.size()) {
      at = end - 1;
      continue;
    }
    PdfWord& word = row[at];
    const std::size_t start = word.text.find(leader);
    const bool is_alone = row.size() == 1 && start != 0;
    // Dots that are fewer, or are followed by words, are an ellipsis.
    const std::size_t after = std::min(word.text.find_first_not_of('.', start), word.text.size());
    if (start == std::string::npos ||
        (!is_alone && after - start < 2 * leader.size() && start > 0)) {
      kept.push_back(std::move(word));
      continue;
    }
    // The dots are about half as wide as other characters.
    const float pitch = 2 * word.width() / static_cast<float>(2 * word.text.size() - after + start);
    PdfWord tail = word;
    tail.text.erase(0, after);
    tail.left = tail.right - pitch * static_cast<float>(tail.text.size());
    word.text.resize(start);
    word.right = word.left + pitch * static_cast<float>(start);
    if (!word.text.empty()) kept.push_back(std::move(word));
    if (!tail.text.empty()) kept.push_back(std::move(tail));
  }
}

/// The row's narrowest space, which in a justified line is about as wide as the others.
float narrowest_space(WordSpan row) {
  constexpr float usual_space = 0.28F;
  const auto any_opens = [&](bool (*test)(char32_t)) {
    return std::ranges::any_of(row, [&](auto& word) { return test(char_at(word.text, 0)); });
  };
  // Names alone, such as those of columns, are not justified text.
  if (!any_opens(is_lower) && any_opens(is_upper)) return usual_space * row[0].size();
  float narrowest = widest_justified_space * row[0].size();
  for (std::size_t at = 1; at < row.size(); ++at) {
    const float gap = row[at].left - row[at - 1].right;
    if (gap > 0.15F * row[at].size()) narrowest = std::min(narrowest, gap);
  }
  return narrowest;
}

/// Whether a new cell or column begins at `at`. The last began at `start`.
bool is_parted(WordSpan row, std::size_t start, std::size_t at, float gap, float space) {
  const PdfWord& before = row[at - 1];
  const PdfWord& word = row[at];
  const float size = std::max(before.size(), word.size());
  // In accounts, the currency sign stands at the far edge of its figure's cell.
  if (gap > 0.15F * size && is_currency_sign(word.text) && at + 1 < row.size() &&
      is_figure(before.text) && is_figure(row[at + 1].text)) {
    return row[at + 1].left - word.right > widest_space * size || start > 0;
  }
  if (gap <= widest_space * size) return false;
  const bool is_alone = at == start + 1;
  if (is_alone && is_currency_sign(before.text)) return !is_figure(word.text);
  if (word.text == "%" || word.text == ")") return false;
  const auto is_label = [](const PdfWord& label) {
    return std::max(bullet_size(label.text), item_label_size(label.text)) == label.text.size();
  };
  if (gap < widest_tab * size) {
    if (is_alone && is_label(before) && !is_figure(word.text) && (start == 0 || gap < 2 * size))
      return false;
    // The label of a right-to-left item.
    if (at + 1 == row.size() && bullet_size(word.text) > 0) return false;
  }
  if (gap > widest_justified_space * size) return true;
  if (is_figure(before.text) && is_figure(word.text) && (is_alone || gap > 1.5F * space))
    return true;
  // Typists leave two spaces after a sentence.
  return gap > 2.2F * space && (!is_closed(before.text) || gap >= 1.5F * size);
}

/// Words that belong to one line.
struct Piece {
  Placed place;
  WordSpan words;
};

Piece make_piece(WordSpan words) {
  const auto longest =
      std::ranges::max_element(words, {}, [](const PdfWord& word) { return word.text.size(); });
  Placed place = *longest;
  place.left = words.front().left;
  place.right = std::ranges::max_element(words, {}, &PdfWord::right)->right;
  return {place, words};
}

/// Rows are words that are drawn one after another at one height. They may cross columns.
std::vector<WordSpan> find_drawn_rows(WordSpan words) {
  std::vector<WordSpan> rows;
  for (std::size_t start = 0; start < words.size();) {
    std::size_t last = start;
    std::size_t end = start + 1;
    for (; end < words.size(); ++end) {
      const PdfWord& word = words[end];
      const bool is_near = std::abs(word.baseline - words[last].baseline) < word.size();
      if (is_near && (is_overlay(word) || is_overlay(words[last]))) {
        if (is_overlay(words[last])) last = end;
      } else if (word.is_level_with(words[last])) {
        last = end;
      } else {
        break;
      }
    }
    rows.push_back(words.subspan(start, end - start));
    start = end;
  }
  return rows;
}

void split_row(WordSpan row, std::vector<Piece>& pieces) {
  const float space = narrowest_space(row);
  std::size_t start = 0;
  float right = row[0].right;
  for (std::size_t at = 1; at < row.size(); ++at) {
    if (is_parted(row, start, at, row[at].left - right, space)) {
      pieces.push_back(make_piece(row.subspan(start, at - start)));
      start = at;
    }
    right = std::max(right, row[at].right);
  }
  pieces.push_back(make_piece(row.subspan(start)));
}

/// Whether two pieces that were drawn at different times are of one line.
bool belong_together(const Piece& one, const Piece& other) {
  if (one.words.data() + one.words.size() == other.words.data() ||
      other.words.data() + other.words.size() == one.words.data()) {
    // Their row has been judged already, unless a raised or lowered word ended it.
    if (one.words.back().is_level_with(other.words.front()) && one.place.gap_to(other.place) > 0)
      return false;
  }
  if (!one.place.is_level_with(other.place)) return false;
  const float size = std::min(one.place.size(), other.place.size());
  if (std::max(one.place.size(), other.place.size()) > 2 * size) return false;
  const float gap = one.place.gap_to(other.place);
  if (gap > -0.3F * size) return gap < 0.6F * size;
  // A word that fills a hole, or a line that is printed twice to look bold.
  return std::min(one.words.size(), other.words.size()) == 1 ||
         (one.words[0].text == other.words[0].text &&
          std::abs(one.place.left - other.place.left) < 0.2F * size);
}

/// For each piece, the first piece of its line.
std::vector<std::size_t> find_leaders(const std::vector<Piece>& pieces) {
  constexpr std::size_t most_tried = 100;
  std::vector<std::size_t> leaders(pieces.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::size_t at) {
    while (leaders[at] != at) at = leaders[at] = leaders[leaders[at]];
    return at;
  };
  std::vector<std::size_t> from_top = leaders;
  std::ranges::stable_sort(from_top, {}, [&](std::size_t at) { return pieces[at].place.baseline; });
  for (std::size_t at = 0; at < from_top.size(); ++at) {
    const Piece& piece = pieces[from_top[at]];
    for (std::size_t near = at + 1; near < std::min(at + most_tried, from_top.size()); ++near) {
      const Piece& other = pieces[from_top[near]];
      if (other.place.baseline - piece.place.baseline > piece.place.size()) break;
      if (!belong_together(piece, other)) continue;
      const std::size_t one = leader_of(from_top[at]);
      const std::size_t two = leader_of(from_top[near]);
      leaders[std::max(one, two)] = std::min(one, two);
    }
  }
  for (std::size_t at = 0; at < pieces.size(); ++at) leaders[at] = leader_of(at);
  return leaders;
}

}  // namespace

std::vector<PageLine> group_into_lines(std::vector<PdfWord> words) {
  std::vector<PdfWord> kept;
  kept.reserve(words.size());
  std::vector<std::size_t> row_ends;
  for (const WordSpan row : find_drawn_rows(words)) {
    sort_from_left(row);
    remove_leaders(row, kept);
    row_ends.push_back(kept.size());
  }
  std::vector<Piece> pieces;
  for (std::size_t start = 0; const std::size_t end : row_ends) {
    if (end > start) split_row(WordSpan(kept).subspan(start, end - start), pieces);
    start = end;
  }
  const std::vector<std::size_t> leaders = find_leaders(pieces);
  std::vector<std::vector<PdfWord>> merged(pieces.size());
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (leaders[at] != at)
      std::ranges::move(pieces[at].words, std::back_inserter(merged[leaders[at]]));
  }
  std::vector<PageLine> lines;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (leaders[at] != at) continue;
    WordSpan all = pieces[at].words;
    if (!merged[at].empty()) {
      std::ranges::move(all, std::back_inserter(merged[at]));
      sort_from_left(all = merged[at]);
    }
    PageLine line = spell_line(all);
    line.drawn = lines.size();
    if (!line.text.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace zubda
