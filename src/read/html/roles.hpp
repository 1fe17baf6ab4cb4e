#pragma once

#include <cstdint>

#include "read/markup.hpp"

namespace zubda {

/// What an HTML element does with the text inside it.
enum class Display : std::uint8_t {
  /// Not prose, or not shown: scripts, controls, drawings.
  none,
  plain,
  emphasis,
  link,
  line_break,
  /// The rest are blocks.
  division,
  paragraph,
  list_item,
  cell,
  heading,
};

/// What an element's name, role and classes say of its part in the page.
enum class HtmlRole : std::uint8_t {
  unknown,
  /// Declared to be the article or the page's main content.
  content,
  /// Menus, notices, share bars, captions, comments, code. Only a suspicion: pages wrap their
  /// articles in elements of any name.
  clutter,
  /// Not seen by a reader of the page, or a mark in the text such as a footnote's number.
  hidden,
};

Display display_of(const Tag& tag);
HtmlRole role_of(const Tag& tag);

}  // namespace zubda
