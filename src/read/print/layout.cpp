#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "read/builder.hpp"
#include "read/print/blocks.hpp"
#include "read/print/hyphens.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

std::optional<int> item_number(const PageBlock& block) {
  const std::string_view text = block.first().text;
  const std::size_t label = block.kind == Kind::list_item ? item_label_size(text) : 0;
  return label > 0 ? whole_number(text.substr(0, label - 1)) : std::nullopt;
}

class BlockWriter {
 public:
  BlockWriter(std::span<const PageBlock> blocks, const Hyphenation& hyphenation, const Type& body)
      : blocks_(blocks), hyphenation_(hyphenation), body_(body) {}

  Document write(std::size_t page_count) && {
    for (std::size_t at = 0; at < blocks_.size(); ++at) {
      const PageBlock& block = blocks_[at];
      if (block.is_dropped) continue;
      turn_to_page(block.first().page + 1);
      builder_.start_block({.span = {},
                            .kind = block.kind,
                            .level = block.level,
                            .recognized = block.first().recognized});
      if (block.is_row()) {
        write_cells(block);
      } else if (block.kind == Kind::code) {
        write_code(block);
      } else {
        write_lines(block, marker_size(at));
      }
    }
    turn_to_page(page_count);
    return std::move(builder_).finish();
  }

 private:
  /// The length of an item's bullet or number, if it surely is one: not a minus, nor "3. Mai".
  std::size_t marker_size(std::size_t at) const {
    constexpr std::size_t reach = 8;
    const std::string_view text = blocks_[at].first().text;
    if (blocks_[at].kind != Kind::list_item) return 0;
    if (const std::size_t bullet = bullet_size(text); bullet > 0) return bullet;
    const std::size_t label = item_label_size(text);
    if (is_one_of(char_at(text, 0), U"-–*")) return is_letter(char_at(text, label + 1)) ? label : 0;
    const auto number = item_number(blocks_[at]);
    const std::size_t end = std::min(at + reach + 1, blocks_.size());
    for (std::size_t near = at - std::min(at, reach); number && near < end; ++near) {
      if (near != at && item_number(blocks_[near]) == *number + (near < at ? -1 : 1)) return label;
    }
    return 0;
  }

  void write_cells(const PageBlock& row) {
    for (const std::string& cell : row.cells) {
      if (&cell != row.cells.data()) builder_.next_cell();
      builder_.add_text(cell);
    }
  }

  void write_code(const PageBlock& block) {
    // A character is 0.6 of the size wide in most monospaced fonts.
    const float pitch = 0.6F * block.first().size();
    constexpr float deepest_indent = 80;
    const float edge = std::ranges::min_element(block.lines, {}, &PageLine::left)->left;
    std::string code;
    for (const PageLine& line : block.lines) {
      code.append(std::lround(std::min((line.left - edge) / pitch, deepest_indent)), ' ');
      (code += line.text) += '\n';
    }
    builder_.add_code(code);
  }

  void write_lines(const PageBlock& block, std::size_t marker) {
    const bool is_text = block.kind != Kind::heading && block.kind != Kind::title;
    for (const PageLine& line : block.lines) {
      turn_to_page(line.page + 1);
      const std::string_view next = &line == &block.last() ? std::string_view() : (&line)[1].text;
      const auto text = std::string_view(line.text).substr(std::exchange(marker, 0));
      builder_.add_text(hyphenation_.before(text, next), is_text && line.type.bold && !body_.bold);
    }
  }

  void turn_to_page(std::size_t number) {
    for (; pages_started_ < number; ++pages_started_) builder_.start_page();
  }

  std::span<const PageBlock> blocks_;
  const Hyphenation& hyphenation_;
  Type body_;
  DocumentBuilder builder_;
  std::size_t pages_started_ = 0;
};

}  // namespace

Document lay_out_pages(std::vector<PrintedPage> pages, const StatedOutline& outline) {
  const std::size_t page_count = pages.size();
  for (std::uint32_t number = 0; number < page_count; ++number)
    for (PageLine& line : pages[number].lines) line.page = number;
  const Type body = body_type(pages);
  for (PrintedPage& page : pages) {
    // Nobody is meant to see such type: it holds anchors and tracking codes.
    std::erase_if(page.lines, [&](const PageLine& line) {
      return line.size() < std::min(2.0F, body.size / 5);
    });
  }
  drop_page_furniture(pages, body.size);
  drop_line_numbers(pages);
  for (PrintedPage& page : pages) {
    order_lines(page);
    drop_footnotes(page, body.size);
  }
  const Hyphenation hyphenation(pages);
  std::vector<PageBlock> blocks = join_into_blocks(std::move(pages), body, hyphenation);
  rejoin_paragraphs(blocks);
  find_contents(blocks);
  find_title(blocks, body, outline.title);
  find_headings(blocks, body, outline.bookmarks);
  return BlockWriter(blocks, hyphenation, body).write(page_count);
}

}  // namespace zubda
