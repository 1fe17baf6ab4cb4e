#include "read/html/roles.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "read/names.hpp"

namespace zubda {
namespace {

HtmlRole role_of_word(std::string_view word) {
  static const NameTable<HtmlRole> roles(
      HtmlRole::unknown,
      {{HtmlRole::doubtful,
        "sidebar rail teaser banner overlay gallery slideshow carousel readmore popular trending "
        "sponsor sponsored subscription cmp"},
       {HtmlRole::clutter,
        "nav navbar navigation navheader navfooter navbox docnav subnav topnav menu menus submenu "
        "breadcrumb breadcrumbs pagination pager prev toc toolbar topbar masthead sphinxsidebar "
        "footer foot copyright disclaimer disclosure "
        "cookie cookies consent gdpr onetrust cookiebot popup modal "
        "share shares sharing sharebar sharedaddy social addthis follow "
        "comment comments commentlist disqus respond replies "
        "related relatedposts recommended recommendations recirc ticker "
        "outbrain taboola promo newsletter subscribe signup login donate "
        "ad ads advert adverts advertisement advertising "
        "caption credit credits byline author authors bio timestamp rating "
        "meta metadata tags infobox hatnote reflist references footnote footnotes catlinks "
        "sisterlinks sistersitebox ambox"}});
  return roles[word];
}

/// What follows these describes the element's state or topic: "has-sidebar", "tag-cookies".
bool is_qualifier(std::string_view word) {
  static const NameTable<bool> qualifiers(
      false, {{true, "has have with without no not non and is tag category topic enable"}});
  return qualifiers[word];
}

/// Looks at whole words, as in "share-bar" and "shareBar", and so not at "shareholders".
HtmlRole role_of_name(std::string_view name) {
  HtmlRole role = HtmlRole::unknown;
  std::string word;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (!absl::ascii_isalpha(name[at])) continue;
    word += absl::ascii_tolower(name[at]);
    const char next = at + 1 < name.size() ? name[at + 1] : ' ';
    if (absl::ascii_islower(next) || (absl::ascii_isupper(next) && absl::ascii_isupper(name[at])))
      continue;
    // Generated names, such as "css-1ad4f", spell short words by chance.
    const bool by_chance = word.size() <= 3 && absl::ascii_isdigit(next);
    if (!by_chance && is_qualifier(word)) break;
    if (!by_chance) role = std::max(role, role_of_word(word));
    word.clear();
  }
  return role;
}

/// EPUB's Structural Semantics Vocabulary.
HtmlRole role_of_book_part(std::string_view types) {
  static const NameTable<HtmlRole> roles(
      HtmlRole::unknown,
      {{HtmlRole::content, "abstract introduction prologue epilogue conclusion appendix"},
       {HtmlRole::apparatus,
        "frontmatter backmatter cover titlepage halftitlepage copyright-page imprint colophon "
        "dedication acknowledgments contributors other-credits seriespage toc landmarks loi lot "
        "page-list index bibliography footnote footnotes endnote endnotes rearnote rearnotes"},
       {HtmlRole::hidden, "noteref pagebreak"}});
  HtmlRole role = HtmlRole::unknown;
  for_each_name(types, [&](std::string_view type) {
    if (role != HtmlRole::content)
      role = roles[type] == HtmlRole::content ? HtmlRole::content : std::max(role, roles[type]);
  });
  return role;
}

HtmlRole role_of_classes(std::string_view classes) {
  static const NameTable<HtmlRole> whole_names(
      HtmlRole::unknown,
      {{HtmlRole::content, "entry-content post-content post-body article-body article-content"},
       {HtmlRole::apparatus,
        "caption footnote footnotes endnotes toc linenos lineno pg-boilerplate"},
       {HtmlRole::hidden,
        "sr-only visually-hidden visuallyhidden screen-reader-text headerlink mw-editsection "
        "footnote-ref footnote-reference noprint fnanchor sdfootnoteanc noteref pagenum "
        "x-ebookmaker-pageno "
        "katex-html "
        "material-icons material-symbols-outlined"}});
  HtmlRole role = HtmlRole::unknown;
  for_each_name(classes, [&](std::string_view name) {
    // Utility classes, as in "md:top-[--nav-height]", say nothing of the content.
    if (name.find(':') != std::string_view::npos) return;
    role = std::max({role, whole_names[name], role_of_name(name)});
  });
  return role;
}

bool hides(std::string_view style) {
  if (style.find("none") == std::string_view::npos) return false;
  std::string packed(style);
  std::erase(packed, ' ');
  return packed.find("display:none") != std::string::npos;
}

/// Manuals make a section's id from its heading, which may well be "Related work".
bool has_id_from_heading(const Tag& tag) {
  return !is_container(display_of(tag)) || tag["class"].starts_with("sect") ||
         tag["class"].starts_with("level") || (tag.name == "section" && tag["class"].empty());
}

HtmlRole role_of_attribute(const Tag& tag, const Attribute& attribute) {
  static const NameTable<HtmlRole> aria_roles(
      HtmlRole::unknown,
      {{HtmlRole::content, "main article"},
       {HtmlRole::clutter,
        "navigation menu menubar toolbar search banner contentinfo complementary "
        "dialog alertdialog"},
       {HtmlRole::apparatus, "doc-footnote doc-endnotes doc-toc"},
       {HtmlRole::hidden, "tooltip doc-noteref doc-pagebreak"}});
  const std::string_view name = attribute.name;
  const std::string_view value = attribute.value;
  if (name == "class") {
    return tag.name == "sup" && value.find("ref") != std::string_view::npos
               ? HtmlRole::hidden
               : role_of_classes(value);
  }
  if (name == "id" || name == "data-testid" || name == "data-component") {
    return value == "comments" || !has_id_from_heading(tag) ? role_of_name(value)
                                                            : HtmlRole::unknown;
  }
  if (name == "epub:type") return role_of_book_part(value);
  if (name == "role") return aria_roles[value];
  if (name == "itemprop" && value == "articleBody") return HtmlRole::content;
  // What only screen readers pass over is there for everyone else to see.
  if (name == "aria-hidden" && value == "true") return HtmlRole::clutter;
  return name == "hidden" || (name == "style" && hides(value)) ? HtmlRole::hidden
                                                               : HtmlRole::unknown;
}

}  // namespace

Display display_of(const Tag& tag) {
  static const NameTable<Display> displays(
      Display::plain,
      {{Display::none,
        "script style title noframes template select textarea datalist rt rp del s strike"},
       {Display::picture, "img svg canvas iframe object video audio input"},
       {Display::control, "button"},
       {Display::emphasis, "b strong i em mark"},
       {Display::link, "a"},
       {Display::line_break, "br"},
       {Display::division,
        "div main article section header footer nav aside dialog form fieldset legend "
        "figure figcaption address center details hgroup hr menu ul ol dl tr caption"},
       {Display::table, "table"},
       {Display::preformatted, "pre xmp listing"},
       {Display::paragraph, "p blockquote dd"},
       {Display::list_item, "li"},
       {Display::cell, "td th"},
       {Display::heading, "h1 h2 h3 h4 h5 h6 dt summary"}});
  const Display display = displays[tag.name];
  return display == Display::link && tag["href"].empty() ? Display::plain : display;
}

HtmlRole role_of(const Tag& tag) {
  static const NameTable<HtmlRole> roles(
      HtmlRole::unknown, {{HtmlRole::content, "main article"},
                          {HtmlRole::clutter, "menu aside footer dialog form label address time"},
                          {HtmlRole::apparatus, "nav figcaption caption"}});
  if (tag.name == "body") return role_of_book_part(tag["epub:type"]);
  if (tag.name == "main") return HtmlRole::content;
  HtmlRole role = roles[tag.name];
  for (const Attribute& attribute : tag.attributes)
    role = std::max(role, role_of_attribute(tag, attribute));
  return role;
}

std::string_view text_of_picture(const Tag& tag) {
  const std::string_view alt = tag["alt"];
  if (alt.empty() || tag["aria-hidden"] == "true") return "";
  bool is_written = count_chars(alt) == 1 && alt.size() > 1 && !is_space(char_at(alt, 0));
  for_each_name(tag["class"], [&](std::string_view name) {
    is_written |= is_among(name, "emoji wp-smiley latex tex math");
  });
  return is_written ? alt : "";
}

}  // namespace zubda
