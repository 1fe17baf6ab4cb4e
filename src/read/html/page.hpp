#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "read/builder.hpp"
#include "read/html/css.hpp"
#include "read/html/roles.hpp"
#include "zubda/document.hpp"

namespace zubda {

/// All the text of a web page, and the outline of the elements that hold it.
struct Page {
  struct Element {
    /// Elements are in document order, so a parent comes before its children. The root is 0.
    std::uint32_t parent = 0;
    /// The same for elements that look alike: a hash of their classes, or 0 without any.
    std::uint32_t classes = 0;
    Display display = Display::division;
    HtmlRole role = HtmlRole::unknown;
    bool is_h1 = false;
    bool is_article = false;
  };

  struct Passage {
    std::uint32_t element = 0;
    /// How much of its text is in links, or in inline clutter such as a date.
    std::uint32_t linked_bytes = 0;
    bool opens_with_link = false;
    /// In a <noscript>, and about JavaScript.
    bool asks_for_scripts = false;
  };

  Document document;
  /// One for each of the document's blocks.
  std::vector<Passage> passages;
  std::vector<Element> elements;
  /// From <title>, which tends to name the site too.
  std::string window_title;
  /// From the Open Graph tags.
  std::string shared_title;
};

/// `linked_styles` are those of a book's style sheets.
Page parse_page(std::string_view html, const PhraseStyles* linked_styles = nullptr);

/// For HTML that is all content, as in a book: everything but notes, captions and what is hidden.
std::vector<std::size_t> main_passages(const Page& page);
/// Copies those.
void copy_page(const Page& page, DocumentBuilder& builder);

/// The page's headline and article, without what surrounds or interrupts them.
Document extract_article(const Page& page);

}  // namespace zubda
