#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "read/markup.hpp"

namespace zubda {

/// Turns HTML's tags into properly nested elements, by the rules on implied and stray end tags in
/// the WHATWG HTML Standard, section 13.2.6. Since no tree is built, nothing is moved: an inline
/// element that ends inside a block lasts to the end of that block. Each tag takes constant time.
class OpenElements {
 public:
  explicit OpenElements(MarkupHandler& handler);

  /// An empty element, as in <br/>, is closed at once.
  void start_tag(const Tag& tag, bool is_empty);
  void end_tag(std::string_view name);
  void close_all() { close_from(1); }

  /// How an element nests. From `block` on, they are what the standard calls special.
  enum class Nesting : std::uint8_t {
    /// Holds all that follows, wherever its end tag is. Of these, only <body> is passed on.
    outer,
    phrase,
    /// Never has content, as <img>.
    empty,
    /// A phrase that cannot hold another of its name, as <a>.
    unnestable,
    /// An empty block: <hr>.
    rule,
    /// A block that a list item's start looks through.
    block,
    solid_block,
    heading,
    item,
    /// Hides what is outside it from end tags, as tables and cells do too.
    boundary,
    table,
    row_group,
    row,
    cell,
  };

 private:
  struct Name {
    std::string text;
    Nesting nesting;
    /// Here and below, a place in the stack; 0 for none.
    std::size_t innermost = 0;
  };

  struct Element {
    Name* name;
    /// The next of its name further out.
    std::size_t namesake = 0;
    /// The innermost of each sort, from this element outwards.
    std::size_t special = 0;
    std::size_t solid = 0;
    std::size_t boundary = 0;
    std::size_t heading = 0;
    /// Its end tag has come, but it still has open blocks inside it.
    bool ended = false;
  };

  Name& intern(std::string_view text);
  void close_implied(const Name& starting);
  void close_table_parts(Nesting starting);
  void push(Name& name);
  /// Closes the element at this place and all inside it, unless `barrier` lies inside it.
  void close_from(std::size_t place, std::size_t barrier = 0);

  MarkupHandler& handler_;
  std::deque<Name> names_;
  absl::flat_hash_map<std::string_view, Name*> index_;
  const Name& paragraph_;
  const Name& table_;
  /// The first stands for the document.
  std::vector<Element> stack_;
};

}  // namespace zubda
