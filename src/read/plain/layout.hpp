#pragma once

#include <string_view>
#include <vector>

#include "base/marked_text.hpp"
#include "zubda/document.hpp"

namespace zubda {

/// The paragraphs, list items, turns, headings, title, tables and code of plain text. Hard-wrapped
/// lines are joined; any other line ends a block.
std::vector<Block> infer_blocks(const MarkedText& marked);

inline std::vector<Block> infer_blocks(std::string_view text) {
  return infer_blocks(MarkedText(text));
}

}  // namespace zubda
