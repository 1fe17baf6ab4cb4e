#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/punctuation.hpp"
#include "read/print/layout.hpp"
#include "read/print/page.hpp"
#include "zubda/document.hpp"

namespace zubda {

class Hyphenation;

inline bool is_finished(const PageLine& line) {
  return is_closed(line.text) || line.text.ends_with(':');
}
inline bool opens_in_lower_case(const PageLine& line) { return is_lower(char_at(line.text, 0)); }

/// A paragraph, a heading, a piece of code, or a table's row.
struct PageBlock {
  Block::Kind kind = Block::Kind::paragraph;
  /// Not empty. Of a row, only the first.
  std::vector<PageLine> lines{};
  std::vector<std::string> cells{};
  std::uint8_t level = 0;
  /// Its last line reaches the column's edge, and so the text may go on elsewhere.
  bool ends_full = false;
  /// Its text stands elsewhere, as that of a table of contents does.
  bool is_dropped = false;

  const PageLine& first() const { return lines.front(); }
  const PageLine& last() const { return lines.back(); }
  bool is_row() const { return !cells.empty(); }
  /// Its lines with spaces between them, for comparing.
  std::string text() const {
    std::string all;
    for (const PageLine& line : lines) (all += all.empty() ? "" : " ") += line.text;
    return all;
  }
};

/// The lines from `start` to `end` of a page, which are a table.
struct TableRange {
  std::size_t start = 0;
  std::size_t end = 0;
};

/// In lines that are in reading order, and laid out from the left.
std::vector<TableRange> find_tables(std::span<const PageLine> lines);
/// A table's header and rows.
std::vector<PageBlock> read_table(std::span<const PageLine> lines, const Hyphenation& hyphenation);

/// Joins the lines of ordered pages into paragraphs, list items, code and rows.
std::vector<PageBlock> join_into_blocks(std::vector<PrintedPage> pages, const Type& body,
                                        const Hyphenation& hyphenation);

/// Whether it opens with "Figure 3", "Table 2" or the like.
bool is_caption(const PageBlock& block);

/// Joins the parts of a paragraph that a figure, a table or a note stands between.
void rejoin_paragraphs(std::vector<PageBlock>& blocks);

/// Drops the rows that list the document's headings with their pages.
void find_contents(std::span<PageBlock> blocks);

/// Marks the title, if the first pages have one. `stated` is the file's own word for it.
void find_title(std::span<PageBlock> blocks, const Type& body, std::string_view stated);

/// Marks the headings, with their levels.
void find_headings(std::span<PageBlock> blocks, const Type& body,
                   std::span<const Bookmark> bookmarks);

/// From the level of each block's bookmark, or where that is 0, from its type and its number.
void set_heading_levels(std::span<PageBlock> blocks, std::span<const int> bookmarked);

}  // namespace zubda
