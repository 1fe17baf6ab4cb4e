#include "read/html/open_elements.hpp"

#include <algorithm>

#include "read/limits.hpp"
#include "read/names.hpp"

namespace zubda {
namespace {

using Nesting = OpenElements::Nesting;

/// Inline elements may go this much deeper than blocks, so that they split no sentence there.
constexpr std::size_t room_for_phrases = 100;

Nesting nesting_of(std::string_view name) {
  static const NameTable<Nesting> table(
      Nesting::phrase,
      {{Nesting::outer, "html head body"},
       {Nesting::empty,
        "area base basefont bgsound br col embed frame image img input keygen link meta param "
        "source track wbr"},
       {Nesting::unnestable, "a nobr button option rt rp"},
       {Nesting::rule, "hr"},
       {Nesting::block, "p div address"},
       {Nesting::solid_block,
        "article aside blockquote center details dialog dir dl fieldset figcaption figure footer "
        "form header hgroup listing main menu nav ol pre search section summary ul xmp"},
       {Nesting::heading, "h1 h2 h3 h4 h5 h6"},
       {Nesting::item, "li dt dd"},
       {Nesting::boundary, "applet marquee object template"},
       {Nesting::table, "table"},
       {Nesting::row_group, "thead tbody tfoot caption"},
       {Nesting::row, "tr"},
       {Nesting::cell, "td th"}});
  return table[name];
}

}  // namespace

OpenElements::OpenElements(MarkupHandler& handler)
    : handler_(handler), paragraph_(intern("p")), table_(intern("table")), stack_{{&intern("")}} {}

OpenElements::Name& OpenElements::intern(std::string_view text) {
  if (const auto found = index_.find(text); found != index_.end()) return *found->second;
  Name& name = names_.emplace_back(Name{std::string(text), nesting_of(text)});
  check_markup_names(names_.size());
  index_[name.text] = &name;
  return name;
}

void OpenElements::start_tag(const Tag& tag, bool is_empty) {
  Name& name = intern(tag.name);
  if (name.nesting == Nesting::outer && stack_.size() > (name.text == "body" ? 1 : 0)) return;
  close_implied(name);
  // As in browsers, what would lie too deep becomes a sibling: the cause is unclosed tags.
  close_from(max_nesting + (name.nesting < Nesting::rule ? room_for_phrases : 0));
  handler_.open(tag);
  if (is_empty || name.nesting == Nesting::empty || name.nesting == Nesting::rule) {
    handler_.close(name.text);
  } else {
    push(name);
  }
}

void OpenElements::close_implied(const Name& starting) {
  const Nesting nesting = starting.nesting;
  if (nesting == Nesting::unnestable) {
    if (starting.text == "rt" || starting.text == "rp")
      end_tag(starting.text == "rt" ? "rp" : "rt");
    end_tag(starting.text);
  }
  if (nesting < Nesting::rule || nesting == Nesting::boundary) return;
  if (nesting == Nesting::item) {
    const Name& open = *stack_[stack_.back().solid].name;
    if (open.nesting == Nesting::item && (open.text == "li") == (starting.text == "li"))
      close_from(stack_.back().solid);
  }
  close_from(paragraph_.innermost, stack_.back().boundary);
  if (nesting == Nesting::heading && stack_.back().name->nesting == Nesting::heading)
    close_from(stack_.size() - 1);
  if (nesting >= Nesting::table) close_table_parts(nesting);
}

void OpenElements::close_table_parts(Nesting starting) {
  if (starting == Nesting::table) {
    // A table may lie in a cell, but not right in another table.
    if (stack_.back().boundary == table_.innermost) close_from(table_.innermost);
    return;
  }
  const auto innermost = [&](std::string_view name) { return intern(name).innermost; };
  std::size_t holder = table_.innermost;
  if (holder == 0) return;
  if (starting > Nesting::row_group)
    holder = std::max({holder, innermost("thead"), innermost("tbody"), innermost("tfoot")});
  if (starting == Nesting::cell) holder = std::max(holder, innermost("tr"));
  close_from(holder + 1);
}

void OpenElements::end_tag(std::string_view name) {
  const Name& ending = intern(name);
  if (ending.nesting == Nesting::outer) return;
  const Element& current = stack_.back();
  if (name == "br" || (&ending == &paragraph_ && ending.innermost <= current.boundary)) {
    start_tag({name, {}}, true);
  } else if (ending.nesting == Nesting::heading) {
    close_from(current.heading, current.boundary);
  } else if (ending.nesting >= Nesting::table) {
    close_from(ending.innermost, table_.innermost);
  } else if (ending.nesting >= Nesting::block && name != "form") {
    close_from(ending.innermost, current.boundary);
  } else if (ending.innermost >= current.special) {
    close_from(ending.innermost);
  } else if (ending.innermost > current.boundary) {
    stack_[ending.innermost].ended = true;
  }
  while (stack_.back().ended) close_from(stack_.size() - 1);
}

void OpenElements::push(Name& name) {
  const std::size_t place = stack_.size();
  Element element = stack_.back();
  element.name = &name;
  element.namesake = name.innermost;
  element.ended = false;
  name.innermost = place;
  const Nesting nesting = name.nesting;
  if (nesting >= Nesting::block) element.special = place;
  if (nesting >= Nesting::solid_block) element.solid = place;
  if (nesting == Nesting::heading) element.heading = place;
  if (nesting == Nesting::boundary || nesting == Nesting::table || nesting == Nesting::cell)
    element.boundary = place;
  stack_.push_back(element);
}

void OpenElements::close_from(std::size_t place, std::size_t barrier) {
  if (place == 0 || place < barrier) return;
  while (stack_.size() > place) {
    Name& name = *stack_.back().name;
    name.innermost = stack_.back().namesake;
    stack_.pop_back();
    handler_.close(name.text);
  }
}

}  // namespace zubda
