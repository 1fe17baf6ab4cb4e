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
  void add_text(std::string_view text, bool emphasized = false);
  /// A forced line break, which authors use both to wrap sentences and to set lines apart.
  void break_line();
  /// The next page begins with the next text.
  void start_page() { ++pages_; }
  void copy_block(const Document& from, const Block& block);
  void warn(std::string warning) { document_.warnings.push_back(std::move(warning)); }

  const Document& so_far() const { return document_; }
  Document take() && { return std::move(document_); }
  /// Like take(), but the first title block, or else a heading or title line on top, becomes the
  /// title.
  Document finish() &&;

 private:
  /// What is owed before the next text, from least to most.
  enum class Gap : std::uint8_t { none, space, line, block };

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
  std::size_t line_start_ = 0;
  std::size_t pages_ = 0;
};

/// Between the cells of a row.
inline constexpr std::string_view cell_border = " | ";

/// A superscript as plain text. A number is written in raised digits, so that 10⁶ is not 106.
std::string raised(std::string_view text);

inline std::string_view text_of(const Document& document, const Block& block) {
  return std::string_view(document.text)
      .substr(block.span.start, block.span.end - block.span.start);
}

}  // namespace zubda
