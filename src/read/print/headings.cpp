#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <optional>

#include "read/print/blocks.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

constexpr std::size_t most_heading_lines = 4;
constexpr std::size_t longest_heading = 220;
/// A longer line that is set like the text is text.
constexpr std::size_t longest_plain_heading = 70;

bool could_be_heading(const PageBlock& block) {
  return (block.kind == Kind::paragraph || block.kind == Kind::list_item) &&
         block.lines.size() <= most_heading_lines && !block.first().sideways &&
         bullet_size(block.first().text) == 0 && count_chars(block.text()) <= longest_heading;
}

/// The level of each block that a bookmark names, or 0.
std::vector<int> match_bookmarks(std::span<const PageBlock> blocks,
                                 std::span<const Bookmark> bookmarks) {
  std::vector<int> levels(blocks.size());
  if (bookmarks.empty()) return levels;
  const auto unnumbered = [](std::string_view text) {
    const auto number = find_numbering(text);
    return spelling(text.substr(number && number->size < text.size() ? number->size : 0));
  };
  // Each list has its first block last.
  absl::flat_hash_map<std::pair<std::uint32_t, std::string>, std::vector<std::size_t>> named;
  for (std::size_t at = blocks.size(); at-- > 0;) {
    if (could_be_heading(blocks[at]))
      named[{blocks[at].first().page, unnumbered(blocks[at].text())}].push_back(at);
  }
  for (const Bookmark& bookmark : bookmarks) {
    // The place may be the foot of the page before.
    for (const std::uint32_t page : {bookmark.page, bookmark.page + 1}) {
      const auto found = named.find(std::pair(page, unnumbered(bookmark.title)));
      if (found == named.end() || found->second.empty() || found->first.second.empty()) continue;
      levels[found->second.back()] = bookmark.level;
      found->second.pop_back();
      break;
    }
  }
  return levels;
}

/// Whether a paragraph begins right after the block, in the same column.
bool heads_text(std::span<const PageBlock> blocks, std::size_t at, const Type& body) {
  if (at + 1 == blocks.size()) return false;
  const PageBlock& next = blocks[at + 1];
  return !next.is_row() && !opens_in_lower_case(next.first()) &&
         (next.lines.size() > 1 || is_finished(next.last())) &&
         next.first().size() > 0.8F * body.size &&
         !is_larger(next.first().size(), blocks[at].first().size());
}

/// What the document does to make headings stand out.
struct Habits {
  Type body;
  /// Otherwise a short line above a paragraph is all there is to go by.
  bool has_styled_headings = false;
};

bool stands_out(const PageBlock& block, const Type& body) {
  return std::ranges::all_of(block.lines, [&](const PageLine& line) {
    return is_larger(line.size(), body.size) ||
           (line.type.bold && !body.bold && line.size() > 0.85F * body.size);
  });
}

/// Three letters in a row, or one of East Asia. A formula has no word in it.
bool has_word(std::string_view text) {
  int letters = 0;
  for (std::size_t at = 0; at < text.size() && letters < 3;) {
    const char32_t code = next_char(text, at);
    letters = !is_letter(code) ? 0 : letters + (code >= 0x2E80 ? 3 : 1);
  }
  return letters >= 3;
}

/// Short items in a row, all in one type, are a list.
bool is_in_list(std::span<const PageBlock> blocks, std::size_t at) {
  const auto is_item = [&](std::size_t near) {
    return near < blocks.size() && item_label_size(blocks[near].first().text) > 0 &&
           blocks[near].lines.size() == 1 && blocks[near].first().type == blocks[at].first().type;
  };
  return is_item(at) && (is_item(at - 1) || is_item(at + 1));
}

/// Such as "Date: 3 May".
bool is_field(std::string_view text) { return text.find(": ") != std::string_view::npos; }

bool reads_like_heading(const PageBlock& block, std::string_view text) {
  const char32_t opening = char_at(text, 0);
  if (!is_word_char(opening) && !is_quote(opening) && !is_one_of(opening, U"([§¿¡【")) return false;
  const bool is_aside = text.starts_with('(') && text.ends_with(')');
  return !is_lower(opening) && !is_comma(final_mark(text)) && !is_aside && has_word(text) &&
         !is_caption(block);
}

/// For a short line that is set like the text, or only in italics.
bool is_plain_heading(std::span<const PageBlock> blocks, std::size_t at, const Habits& habits) {
  const PageBlock& block = blocks[at];
  const PageLine& line = block.first();
  if (block.lines.size() > 1 || is_finished(line) || block.ends_full || at + 1 == blocks.size() ||
      is_larger(habits.body.size, line.size())) {
    return false;
  }
  const PageBlock& next = blocks[at + 1];
  const bool follows_sentence = at > 0 && is_closed(blocks[at - 1].last().text);
  if (next.is_row()) return next.kind == Kind::header && follows_sentence;
  const auto number = find_numbering(line.text);
  if (!heads_text(blocks, at, habits.body) || (!number && is_field(line.text))) return false;
  const bool is_marked = (line.type.italic && !habits.body.italic) ||
                         (number && number->depth > 1) || is_in_capitals(line.text);
  const bool follows_heading = at > 0 && blocks[at - 1].kind == Kind::heading;
  return is_marked || !habits.has_styled_headings ||
         (next.lines.size() > 1 && block.kind != Kind::list_item &&
          (follows_sentence || follows_heading));
}

bool looks_like_heading(std::span<const PageBlock> blocks, std::size_t at, const Habits& habits) {
  const PageBlock& block = blocks[at];
  if (!could_be_heading(block)) return false;
  const std::string text = block.text();
  if (!reads_like_heading(block, text) || is_in_list(blocks, at)) return false;
  const bool is_short = count_chars(text) <= longest_plain_heading;
  if (!stands_out(block, habits.body)) return is_short && is_plain_heading(blocks, at, habits);
  const bool heads_table = at + 1 < blocks.size() && blocks[at + 1].is_row();
  // The name of a column.
  if (heads_table && is_larger(habits.body.size, block.first().size())) return false;
  // A whole sentence in bold is a warning, a finding or a quotation.
  if (is_closed(text) && !is_one_of(final_mark(text), U"?؟？"))
    return find_numbering(text) && is_short && heads_text(blocks, at, habits.body);
  return !text.ends_with(':') || (is_short && !heads_table);
}

/// A cover's, a chart's or a signature's lines stand out too, but they head nothing.
void drop_empty_headings(std::span<PageBlock> blocks, std::span<const int> bookmarked,
                         const Type& body) {
  constexpr std::size_t most_in_a_row = 3;
  const auto title = std::ranges::find(blocks, Kind::title, &PageBlock::kind);
  std::size_t in_a_row = 0;
  const PageBlock* text = nullptr;
  for (std::size_t at = blocks.size(); at-- > 0;) {
    PageBlock& block = blocks[at];
    if (block.kind != Kind::heading) {
      in_a_row = 0;
      if (block.is_row() || block.lines.size() > 1 || is_finished(block.last())) text = &block;
      continue;
    }
    const auto number = find_numbering(block.first().text);
    const bool is_on_cover = title != blocks.end() && block.first().page == title->first().page;
    bool heads_nothing = text == nullptr || ++in_a_row > most_in_a_row;
    if (!heads_nothing && is_on_cover) {
      const Kind next = blocks[at + 1].kind;
      heads_nothing =
          is_field(block.first().text) ||
          (!heads_text(blocks, at, body) && next != Kind::header && next != Kind::list_item);
    } else if (!heads_nothing && blocks[at + 1].first().page > block.last().page) {
      heads_nothing = block.lines.size() > 1 && !is_larger(block.first().size(), body.size);
    }
    const bool is_sure =
        bookmarked[at] > 0 || (number && (!is_on_cover || number->series[0] == '0'));
    const bool is_above_title = title != blocks.end() && &block < &*title;
    if ((text != nullptr && text->is_dropped) || is_above_title || (heads_nothing && !is_sure))
      block.kind = Kind::paragraph;
  }
}

/// Makes one heading of "Chapter 2" and the name below it.
void join_labels_to_names(std::span<PageBlock> blocks, std::span<int> bookmarked) {
  for (std::size_t at = 1; at < blocks.size(); ++at) {
    PageBlock& label = blocks[at - 1];
    PageBlock& name = blocks[at];
    if (label.kind != Kind::heading || name.kind != Kind::heading) continue;
    const auto number = find_numbering(label.first().text);
    if (!number || number->size != label.text().size() || name.first().page != label.first().page ||
        find_numbering(name.first().text) || is_larger(label.first().size(), name.first().size())) {
      continue;
    }
    name.lines.insert(name.lines.begin(), label.first());
    name.lines[0].type = name.last().type;
    bookmarked[at] = std::max(bookmarked[at], bookmarked[at - 1]);
    label.is_dropped = true;
    label.kind = Kind::paragraph;
  }
}

}  // namespace

void find_headings(std::span<PageBlock> blocks, const Type& body,
                   std::span<const Bookmark> bookmarks) {
  std::vector<int> bookmarked = match_bookmarks(blocks, bookmarks);
  const auto styled = std::ranges::count_if(blocks, [&](const PageBlock& block) {
    return could_be_heading(block) && stands_out(block, body);
  });
  const Habits habits{body, styled > 2};
  // Some programs make a bookmark of every paragraph, all at one level.
  const bool is_outline = std::ranges::any_of(bookmarks, [](auto& mark) { return mark.level > 1; });
  for (std::size_t at = 0; at < blocks.size(); ++at) {
    const bool is_named = bookmarked[at] > 0 && (is_outline || !is_finished(blocks[at].last()));
    if (is_named || looks_like_heading(blocks, at, habits)) blocks[at].kind = Kind::heading;
  }
  if (!is_outline) std::ranges::fill(bookmarked, 0);
  drop_empty_headings(blocks, bookmarked, body);
  join_labels_to_names(blocks, bookmarked);
  set_heading_levels(blocks, bookmarked);
}

}  // namespace zubda
