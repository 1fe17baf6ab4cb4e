#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

// libxml2 as a stream of events, within the limits of limits.hpp. No tree is built, and no
// document type, entity or link is ever loaded.

namespace zubda {

struct Attribute {
  std::string_view name;
  std::string_view value;
};

struct Tag {
  /// Lower case in HTML. Without its namespace prefix in XML, as the attributes' names are.
  std::string_view name;
  std::span<const Attribute> attributes;

  /// Empty if the attribute is absent.
  std::string_view operator[](std::string_view attribute) const {
    for (const Attribute& candidate : attributes) {
      if (candidate.name == attribute) return candidate.value;
    }
    return {};
  }
};

/// Each close() matches an open(), however broken the markup. Any of them may throw.
class MarkupHandler {
 public:
  virtual ~MarkupHandler() = default;
  virtual void open(const Tag& tag) = 0;
  virtual void close(std::string_view /*name*/) {}
  /// Valid UTF-8, entities resolved. Never a script's or a style sheet's.
  virtual void text(std::string_view /*text*/) {}
};

/// Fills the start of a buffer and says how much of it: 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// Takes valid UTF-8, whatever encoding it declares.
void parse_html(std::string_view html, MarkupHandler& handler);

/// Throws Error for XML that is malformed or has a document type declaration.
void parse_xml(const ByteSource& source, MarkupHandler& handler);

}  // namespace zubda
