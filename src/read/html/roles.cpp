#include "read/html/roles.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace zubda {
namespace {

template <typename Visit>
void for_each_name(std::string_view names, const Visit& visit) {
  while (!names.empty()) {
    const std::size_t size = std::ranges::find_if(names, absl::ascii_isspace) - names.begin();
    if (size > 0) visit(names.substr(0, size));
    names.remove_prefix(std::min(size + 1, names.size()));
  }
}

/// Values for names, which are given with spaces between them.
template <typename Value>
class NameTable {
 public:
  NameTable(Value otherwise, std::initializer_list<std::pair<Value, std::string_view>> rows)
      : otherwise_(otherwise) {
    for (const auto& row : rows)
      for_each_name(row.second, [&](std::string_view name) { values_[name] = row.first; });
  }

  Value operator[](std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? otherwise_ : found->second;
  }

 private:
  Value otherwise_;
  absl::flat_hash_map<std::string_view, Value> values_;
};

enum class Word : std::uint8_t { neutral, clutter, qualifier };

Word kind_of_word(std::string_view word) {
  static const NameTable<Word> words(
      Word::neutral,
      {{Word::clutter,
        "nav navbar navigation navheader navfooter navbox docnav subnav topnav menu menus submenu "
        "breadcrumb breadcrumbs pagination pager prev toc toolbar topbar masthead banner sidebar "
        "sphinxsidebar rail footer foot copyright disclaimer disclosure "
        "cookie cookies consent gdpr cmp onetrust cookiebot popup modal overlay "
        "share shares sharing sharebar sharedaddy social addthis follow "
        "comment comments commentlist disqus respond replies "
        "related relatedposts recommended recommendations recirc popular trending readmore teaser "
        "outbrain taboola promo newsletter subscribe subscription signup login donate "
        "ad ads advert adverts advertisement advertising sponsor sponsored "
        "caption credit credits gallery slideshow carousel byline author authors bio timestamp "
        "rating "
        "meta metadata tags infobox hatnote reflist references footnote footnotes catlinks"},
       // What follows these describes the element's state or topic: "has-sidebar", "tag-cookies".
       {Word::qualifier, "has have with without no not non and is tag category topic enable"}});
  return words[word];
}

/// Looks at whole words, as in "share-bar" and "shareBar", and so not at "shareholders".
bool names_clutter(std::string_view name) {
  std::string word;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (!absl::ascii_isalpha(name[at])) continue;
    word += absl::ascii_tolower(name[at]);
    const char next = at + 1 < name.size() ? name[at + 1] : ' ';
    if (absl::ascii_islower(next) || (absl::ascii_isupper(next) && absl::ascii_isupper(name[at])))
      continue;
    // Generated names, such as "css-1ad4f", spell short words by chance.
    const bool by_chance = word.size() <= 3 && absl::ascii_isdigit(next);
    const Word kind = by_chance ? Word::neutral : kind_of_word(word);
    if (kind != Word::neutral) return kind == Word::clutter;
    word.clear();
  }
  return false;
}

HtmlRole role_of_classes(std::string_view classes) {
  static const NameTable<HtmlRole> whole_names(
      HtmlRole::unknown,
      {{HtmlRole::content, "entry-content post-content post-body article-body article-content"},
       {HtmlRole::hidden,
        "sr-only visually-hidden visuallyhidden screen-reader-text headerlink mw-editsection "
        "footnote-ref footnote-reference noprint"}});
  HtmlRole role = HtmlRole::unknown;
  for_each_name(classes, [&](std::string_view name) {
    // Utility classes, as in "md:top-[--nav-height]", say nothing of the content.
    if (name.find(':') != std::string_view::npos) return;
    role = std::max(
        {role, whole_names[name], names_clutter(name) ? HtmlRole::clutter : HtmlRole::unknown});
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
  return display_of(tag) != Display::division || tag["class"].starts_with("sect") ||
         tag["class"].starts_with("level") || (tag.name == "section" && tag["class"].empty());
}

HtmlRole role_of_attribute(const Tag& tag, const Attribute& attribute) {
  static const NameTable<HtmlRole> aria_roles(
      HtmlRole::unknown,
      {{HtmlRole::content, "main article"},
       {HtmlRole::clutter,
        "navigation menu menubar toolbar search banner contentinfo complementary "
        "dialog alertdialog doc-endnotes doc-toc"},
       {HtmlRole::hidden, "tooltip doc-noteref"}});
  const auto& [name, value] = attribute;
  if (name == "class") {
    return tag.name == "sup" && value.find("ref") != std::string_view::npos
               ? HtmlRole::hidden
               : role_of_classes(value);
  }
  if (name == "id" || name == "data-testid" || name == "data-component") {
    const bool counts = names_clutter(value) && (value == "comments" || !has_id_from_heading(tag));
    return counts ? HtmlRole::clutter : HtmlRole::unknown;
  }
  if (name == "role") return aria_roles[value];
  if (name == "itemprop" && value == "articleBody") return HtmlRole::content;
  const bool hidden = name == "hidden" || (name == "aria-hidden" && value == "true") ||
                      (name == "style" && hides(value));
  return hidden ? HtmlRole::hidden : HtmlRole::unknown;
}

}  // namespace

Display display_of(const Tag& tag) {
  static const NameTable<Display> displays(
      Display::plain,
      {{Display::none,
        "script style title noscript noframes template svg canvas iframe object video audio "
        "button select textarea datalist annotation annotation-xml rt rp del s strike"},
       {Display::emphasis, "b strong i em mark"},
       {Display::link, "a"},
       {Display::line_break, "br"},
       {Display::division,
        "html body div main article section header footer nav aside dialog form fieldset legend "
        "figure figcaption address center details hgroup hr menu ul ol dl table tr caption pre"},
       {Display::paragraph, "p blockquote dd"},
       {Display::list_item, "li"},
       {Display::cell, "td th"},
       {Display::heading, "h1 h2 h3 h4 h5 h6 dt summary"}});
  const Display display = displays[tag.name];
  return display == Display::link && tag["href"].empty() ? Display::plain : display;
}

HtmlRole role_of(const Tag& tag) {
  static const NameTable<HtmlRole> roles(
      HtmlRole::unknown,
      {{HtmlRole::content, "main article"},
       {HtmlRole::clutter,
        "nav menu aside footer dialog form label figcaption caption address time pre"}});
  if (tag.name == "html" || tag.name == "body") return HtmlRole::unknown;
  if (tag.name == "main") return HtmlRole::content;
  HtmlRole role = roles[tag.name];
  for (const Attribute& attribute : tag.attributes)
    role = std::max(role, role_of_attribute(tag, attribute));
  return role;
}

}  // namespace zubda
