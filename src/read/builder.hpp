#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "read/scripts.hpp"
#include "zubda/document.hpp"

namespace zubda {

/// Collects a reader's text as blocks with a blank line between them. White space collapses as in
/// a browser, and a block exists only once it has something to show.
class DocumentBuilder {
 public:
  /// Ends the open block. Text that follows is of this kind.
  void start_block(Block::Kind kind = Block::Kind::paragraph, std::uint8_t level = 0) {
    start_block({.span = {}, .kind = kind, .level = level});
  }
  /// The same, with all that `like` has but its span.
  void start_block(Block like);
  /// In a row or a header: text that follows is in the next cell.
  void next_cell();
  /// A whole block of code, which gets fences and keeps its line ends and indentation.
  void add_code(std::string_view code, std::string_view language = {});
  /// Valid UTF-8. No-break spaces become spaces, and soft hyphens are dropped.
  void add_text(std::string_view text, bool emphasized = false, Script script = Script::normal);
  /// Something that is not text stands here, such as a picture: digits on its two sides are two
  /// numbers.
  void part_numbers() { gap_ = std::max(gap_, Gap::between_numbers); }
  /// A forced line break, which authors use both to wrap sentences and to set lines apart.
  void break_line();
  /// The next page begins with the next text.
  void start_page() { ++pages_; }
  void copy_block(const Document& from, const Block& block);
  /// Adds a stretch of one block to the open block, with its emphasis.
  void copy_text(const Document& from, Span span);
  /// Removes the blocks from this one on, and returns them.
  Document cut_from(std::size_t block);
  void warn(std::string_view warning) { document_.warnings.emplace_back(warning); }

  /// What the open block holds so far.
  std::string_view open_text() const;
  const Document& so_far() const { return document_; }
  Document take() && { return std::move(document_); }
  /// Like take(), but the first title block, or else a heading or title line on top, becomes the
  /// title.
  Document finish() &&;

 private:
  /// What is owed before the next text, from least to most.
  enum class Gap : std::uint8_t { none, between_numbers, space, line, block };

  void add_spaced(std::string_view text, bool emphasized);
  void add_words(std::string_view words, bool emphasized);
  void open_block();
  void add_verbatim(std::string_view text);
  bool line_break_ends_block(char32_t next) const;

  Document document_;
  /// The open block, but for its span.
  Block block_{};
  /// Cell borders that are owed before the next text.
  std::size_t borders_ = 0;
  Gap gap_ = Gap::block;
  Script script_ = Script::normal;
  /// What the latest raised or lowered text is attached to; a space if nothing.
  char32_t script_base_ = ' ';
  std::size_t line_start_ = 0;
  std::size_t pages_ = 0;
};

/// Between the cells of a row.
inline constexpr std::string_view cell_border = " | ";

inline std::string_view text_of(const Document& document, const Block& block) {
  return std::string_view(document.text)
      .substr(block.span.start, block.span.end - block.span.start);
}

}  // namespace zubda
