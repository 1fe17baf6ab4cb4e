#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/marked_text.hpp"
#include "zubda/document.hpp"

namespace zubda {

inline constexpr std::size_t widest_wrap = 160;

/// A line of plain text that is not blank, trimmed.
struct TextLine {
  Span span() const { return {start, end}; }
  bool is_item() const { return kind == Block::Kind::list_item; }
  bool is_prose() const { return kind == Block::Kind::paragraph || is_item(); }

  std::uint32_t start;
  std::uint32_t end;
  Block::Kind kind;
  /// As Block::level.
  std::uint8_t level;
  /// In characters, capped just past `widest_wrap`.
  std::uint8_t width;
  std::uint8_t first_word_width;
  /// The bytes of a bullet that is no part of the item's text.
  std::uint8_t bullet;
  bool opens_turn;
  bool after_blank;
  bool closed;
  bool starts_lower;
  bool starts_upper;
};

/// Each is a paragraph or a list item, so far.
std::vector<TextLine> split_text_lines(const MarkedText& marked);

}  // namespace zubda
