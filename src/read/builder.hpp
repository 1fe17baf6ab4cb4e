#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "zubda/document.hpp"

namespace zubda {

/// Collects a reader's text as blocks with a blank line between them. White space collapses as in
/// a browser, and a block exists only once it has something to show.
class DocumentBuilder {
 public:
  /// Ends the open block. Text that follows is of this kind.
  void start_block(Block::Kind kind = Block::Kind::paragraph);
  /// Valid UTF-8. No-break spaces become spaces, and soft hyphens are dropped.
  void add_text(std::string_view text, bool emphasized = false);
  /// A forced line break, which authors use both to wrap sentences and to set lines apart.
  void break_line();
  /// The next page begins with the next text.
  void start_page() { ++pages_; }
  void copy_block(const Document& from, const Block& block);

  const Document& so_far() const { return document_; }
  Document take() && { return std::move(document_); }
  /// Like take(), but the first title block, or else a heading or title line on top, becomes the
  /// title.
  Document finish() &&;

 private:
  /// What is owed before the next text, from least to most.
  enum class Gap : std::uint8_t { none, space, line, block };

  void add_words(std::string_view words, bool emphasized);
  bool line_break_ends_block(char32_t next) const;

  Document document_;
  Block::Kind kind_ = Block::Kind::paragraph;
  Gap gap_ = Gap::block;
  std::size_t line_start_ = 0;
  std::size_t pages_ = 0;
};

/// A superscript as plain text. A number is written in raised digits, so that 10⁶ is not 106.
std::string raised(std::string_view text);

inline std::string_view text_of(const Document& document, const Block& block) {
  return std::string_view(document.text)
      .substr(block.span.start, block.span.end - block.span.start);
}

}  // namespace zubda
