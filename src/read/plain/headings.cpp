#include "read/plain/headings.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "base/punctuation.hpp"
#include "read/plain/numbering.hpp"

namespace zubda {
namespace {

using Rank = HeadingNumber::Rank;

constexpr std::size_t longest_heading = 14;
constexpr std::size_t longest_title = 28;

/// Words, or for a script without spaces an estimate of them.
std::size_t rough_length(const MarkedText& marked, Span span) {
  constexpr std::size_t bytes_per_word = 12;
  const bool unspaced =
      marked.has_unspaced && marked.unspaced.next_set(span.start, span.end) < span.end;
  return unspaced ? (span.end - span.start) / bytes_per_word : marked.count_pieces(span);
}

bool holds_text(const Block& block) {
  return block.kind == Block::Kind::paragraph || block.kind == Block::Kind::list_item;
}

/// Where few lines have full stops, the lack of one marks nothing.
bool is_mostly_prose(const MarkedText& marked, std::span<const Block> blocks) {
  std::size_t all = 0;
  std::size_t prose = 0;
  for (const Block& block : blocks) {
    if (!holds_text(block)) continue;
    const std::string_view text = marked.slice(block.span);
    all += text.size();
    if (is_closed(text) || rough_length(marked, block.span) > longest_title) prose += text.size();
  }
  return 2 * prose >= all;
}

/// "Chapter 4." and "CHAPTER 4. The Inn." have a full stop, and yet are no sentences.
bool is_closed_chapter_line(const MarkedText& marked, Span span) {
  constexpr std::size_t longest_bare_bytes = 32;
  const std::string_view text = marked.slice(span);
  std::size_t second = 0;
  next_char(text, second);
  const bool in_capitals = is_upper(char_at(text, second));
  const char32_t last = char_before(text, text.size() - (text.ends_with('.') ? 1 : 0));
  const bool ends_in_figure =
      text.size() <= longest_bare_bytes && (is_digit(last) || is_upper(last));
  if (!in_capitals && !ends_in_figure) return false;
  const HeadingNumber number = read_heading_number(text);
  return number.rank != Rank::none &&
         (number.is_bare || (in_capitals && number.rank <= Rank::chapter));
}

/// A short line that is no sentence.
bool is_label(const MarkedText& marked, const Block& block, std::size_t longest) {
  if (!holds_text(block) || !block.speaker.empty()) return false;
  const std::string_view text = marked.slice(block.span);
  const bool is_open = !is_comma(final_mark(text)) && final_mark(text) != ':';
  return (is_closed(text) ? is_closed_chapter_line(marked, block.span) : is_open) &&
         rough_length(marked, block.span) <= longest && marked.has_word(block.span);
}

bool is_title_line(const MarkedText& marked, std::span<const Block> blocks) {
  const Block& first = blocks.front();
  if (first.kind != Block::Kind::paragraph || !first.speaker.empty()) return false;
  const bool asks = is_one_of(final_mark(marked.slice(first.span)), U"?؟？") && blocks.size() > 2 &&
                    marked.stop.next_set(first.span.start, first.span.end) + 3 >= first.span.end &&
                    rough_length(marked, first.span) <= longest_heading &&
                    rough_length(marked, blocks[1].span) > longest_heading;
  return asks || is_label(marked, first, longest_title);
}

/// The headings of a text that does not mark them: labels right above prose.
class Outline {
 public:
  Outline(const MarkedText& marked, std::span<Block> blocks) : marked_(marked), blocks_(blocks) {
    for (std::size_t first = 0; first < blocks.size();) {
      std::size_t past = first;
      while (past < blocks.size() && is_label(marked, blocks[past], longest_heading)) ++past;
      if (past > first && past < blocks.size()) add_run(first, past);
      first = past + 1;
    }
  }

  /// Whether the first block is one of a series, as "Chapter 1" is, and so no title.
  bool opens_with_series() const {
    if (entries_.empty() || entries_[0].block != 0) return false;
    const std::uint8_t rank = entries_[0].number.rank;
    const auto rank_of = [](const Entry& entry) { return entry.number.rank; };
    return rank != Rank::none && std::ranges::count(entries_, rank, rank_of) > 1;
  }

  /// The ranks that the text has are its levels, from the widest down. In a book of chapters, the
  /// headings without a number are below them all; elsewhere their level is not known.
  void mark() const {
    unsigned ranks = 0;
    unsigned seen = 0;
    for (const Entry& entry : entries_) {
      if (entry.number.rank == Rank::none) continue;
      // It takes two to make a series.
      ranks |= seen & 1U << entry.number.rank;
      seen |= 1U << entry.number.rank;
    }
    if (ranks != 0) ranks = seen;
    const auto level_of = [&](unsigned rank) { return std::popcount(ranks & ((2U << rank) - 1)); };
    const bool has_chapters = level_of(Rank::chapter) > 0;
    for (const auto& [index, number] : entries_) {
      Block& block = blocks_[index];
      block.kind = Block::Kind::heading;
      block.level = level_of(number.rank);
      if (number.rank == Rank::none && has_chapters) {
        block.level = number.is_outer ? 1 : std::popcount(ranks) + 1;
      }
    }
  }

 private:
  struct Entry {
    std::size_t block;
    HeadingNumber number;
  };

  Entry entry_at(std::size_t block) const {
    return {block, read_heading_number(marked_.slice(blocks_[block].span))};
  }

  /// Where the numbered headings start that end a run of labels, each narrower than the one before.
  std::size_t start_of_descent(std::size_t first, std::size_t past) const {
    std::size_t start = past;
    unsigned below = UINT8_MAX;
    for (std::size_t block = past; block > first;) {
      unsigned rank = entry_at(--block).number.rank;
      // A chapter's name may have a line of its own.
      if (rank == Rank::none && block > first) rank = entry_at(--block).number.rank;
      if (rank == Rank::none || rank >= below) break;
      // "3. Flour" right below "2. Milk" is an item, and so is one right above another item.
      if (rank >= Rank::number && ((block > first && entry_at(block - 1).number.rank >= rank) ||
                                   blocks_[past].kind == Block::Kind::list_item)) {
        break;
      }
      start = block;
      below = rank;
    }
    return start;
  }

  /// One label or two are headings. More in a row are a list, but for the numbered ones at its end.
  void add_run(std::size_t first, std::size_t past) {
    const std::size_t descent = start_of_descent(first, past);
    for (std::size_t block =
             descent - first <= 2 && (past - first <= 2 || descent < past) ? first : descent;
         block < past; ++block) {
      if (block < descent && blocks_[block].kind != Block::Kind::paragraph) continue;
      const Entry entry = entry_at(block);
      const bool names_chapter =
          block > descent && entry.number.rank == Rank::none && entries_.back().number.is_bare;
      if (names_chapter) {
        blocks_[block - 1].span.end = std::exchange(blocks_[block].span, {}).end;
      } else {
        entries_.push_back(entry);
      }
    }
  }

  const MarkedText& marked_;
  std::span<Block> blocks_;
  std::vector<Entry> entries_;
};

}  // namespace

void find_headings(const MarkedText& marked, std::vector<Block>& blocks) {
  if (blocks.size() < 2) return;
  const std::span<const Block> rest = std::span(blocks).subspan(1);
  Block& first = blocks.front();
  if (first.level == 1 && std::ranges::count(rest, 1, &Block::level) == 0) {
    first.kind = Block::Kind::title;
    first.level = 0;
  }
  if (!is_mostly_prose(marked, blocks)) return;
  bool titled = is_title_line(marked, blocks);
  if (std::ranges::count(blocks, Block::Kind::heading, &Block::kind) == 0) {
    const Outline outline(marked, blocks);
    outline.mark();
    titled = titled && !outline.opens_with_series();
  }
  if (titled) {
    first.kind = Block::Kind::title;
    first.level = 0;
  }
  // The names that were joined to their chapters' numbers.
  std::erase_if(blocks, [](const Block& block) { return block.span.end == 0; });
}

}  // namespace zubda
