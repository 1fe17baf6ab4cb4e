#include <algorithm>
#include <array>
#include <iterator>

#include "read/print/blocks.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

bool is_prose(const PageBlock& block) {
  return block.kind == Kind::paragraph || block.kind == Kind::list_item;
}

/// The block that takes up the sentence with which the one at `at` breaks off; or `at`.
std::size_t find_sequel(std::span<const PageBlock> blocks, std::size_t at) {
  constexpr std::size_t most_between = 150;
  const PageLine& end = blocks[at].last();
  if (!is_prose(blocks[at]) || !blocks[at].ends_full || is_finished(end) || end.sideways ||
      blocks[at].lines.size() + (end.type.bold ? 0 : 1) < 2 || is_caption(blocks[at])) {
    return at;
  }
  bool only_notes = true;
  for (std::size_t next = at + 1; next < std::min(at + most_between, blocks.size()); ++next) {
    const PageBlock& block = blocks[next];
    const PageLine& line = block.first();
    if (line.page > end.page + 2) break;
    const bool is_note = line.sideways || is_larger(end.size(), line.size());
    if (is_note) continue;
    const bool is_alike = block.kind == Kind::paragraph && is_same_size(line.size(), end.size()) &&
                          line.type.bold == end.type.bold && !is_caption(block);
    const bool is_elsewhere = line.page > end.page || line.baseline < end.baseline;
    const bool goes_on = opens_in_lower_case(line) || (only_notes && blocks[at].lines.size() > 1);
    const bool is_text = line.could_fill_column() || is_closed(line.text);
    if (is_alike && is_text && is_elsewhere && goes_on && next > at + 1) return next;
    if (is_prose(block) && block.lines.size() > 1 && !is_caption(block)) break;
    only_notes &= block.is_row() || is_caption(block);
  }
  return at;
}

}  // namespace

bool is_caption(const PageBlock& block) {
  std::string text = block.first().text.substr(0, block.first().text.find(' ', 20));
  if (const std::size_t dot = text.find(". "); dot < 6) text.erase(dot, 1);
  const auto number = find_numbering(text);
  // "Table 2 shows" opens a sentence.
  if (!number ||
      (is_digit(char_before(text, number->size)) && is_lower(char_at(text, number->size + 1))))
    return false;
  // Only the word tells "Table 2" from "Chapter 2".
  constexpr auto words = std::to_array<std::string_view>(
      {"fig",     "figure",  "figura", "table", "tabla",   "tabela", "tabella",
       "tableau", "tabelle", "tab",    "tabel", "chart",   "abb",    "abbildung",
       "rajah",   "jadual",  "gambar", "рис",   "таблица", "شكل",    "الشكل",
       "جدول",    "الجدول",  "איור",   "טבלה",  "לוח",     "תרשים"});
  return std::ranges::count(words, number->series.substr(0, number->series.find(' '))) > 0;
}

void rejoin_paragraphs(std::vector<PageBlock>& blocks) {
  for (std::size_t at = 0; at < blocks.size(); ++at) {
    const std::size_t sequel = blocks[at].lines.empty() ? at : find_sequel(blocks, at);
    if (sequel == at) continue;
    // Pages stay in order: what is between goes before the paragraph if it is on its first page.
    const std::uint32_t first_page = blocks[at].first().page;
    std::ranges::move(blocks[sequel].lines, std::back_inserter(blocks[at].lines));
    blocks[at].ends_full = blocks[sequel].ends_full;
    const auto paragraph = blocks.begin() + at;
    const auto later = std::find_if(paragraph + 1, blocks.begin() + sequel,
                                    [&](auto& block) { return block.first().page > first_page; });
    std::rotate(paragraph, paragraph + 1, later);
    // The emptied block goes to the front, where it is passed over.
    blocks[sequel].lines.clear();
    std::rotate(paragraph, blocks.begin() + sequel, blocks.begin() + sequel + 1);
  }
  std::erase_if(blocks, [](const PageBlock& block) { return block.lines.empty(); });
}

}  // namespace zubda
