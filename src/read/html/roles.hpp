#pragma once

#include <cstdint>
#include <string_view>

#include "read/markup.hpp"

namespace zubda {

/// What an HTML element does with the text inside it.
enum class Display : std::uint8_t {
  /// Not prose, or not shown: scripts, menus of choices, struck text.
  none,
  picture,
  /// A button.
  control,
  plain,
  emphasis,
  link,
  line_break,
  /// The rest are blocks.
  division,
  table,
  preformatted,
  paragraph,
  list_item,
  cell,
  heading,
};

/// What an element's name, role and classes say of its part in the page.
enum class HtmlRole : std::uint8_t {
  unknown,
  /// Has a name that sites give to side columns and teasers, but to parts of their articles too.
  doubtful,
  /// Declared to be the article or the page's main content.
  content,
  /// Menus, notices, share bars, comments. Even these are only suspicions: pages wrap their
  /// articles in elements of any name.
  clutter,
  /// What goes with a text, in books too: captions, footnotes, tables of contents.
  apparatus,
  /// Not seen by a reader of the page, or a mark in the text such as a footnote's number.
  hidden,
};

/// A block that is there to hold others.
inline bool is_container(Display display) {
  return display == Display::division || display == Display::table;
}

Display display_of(const Tag& tag);
HtmlRole role_of(const Tag& tag);
/// What a picture of a sign or a formula stands for; empty for any other.
std::string_view text_of_picture(const Tag& tag);

}  // namespace zubda
