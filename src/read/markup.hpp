#pragma once

#include <charconv>
#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

// HTML and XML as a stream of events, within the limits of limits.hpp. No tree is built, and no
// document type, entity or link is ever loaded.

namespace zubda {

struct Attribute {
  std::string_view name;
  std::string_view value;
  /// In XML, whether the name had a prefix: a slide has both `id` and `r:id`.
  bool has_prefix = false;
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

  /// `otherwise` if the attribute is absent or does not begin with a whole number.
  std::size_t number(std::string_view attribute, std::size_t otherwise, int base = 10) const {
    const std::string_view digits = (*this)[attribute];
    std::from_chars(digits.data(), digits.data() + digits.size(), otherwise, base);
    return otherwise;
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
  /// The content of a <style> in HTML.
  virtual void style_sheet(std::string_view /*css*/) {}
};

/// Fills the start of a buffer and says how much of it: 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// Takes valid UTF-8, whatever encoding it declares. There are no events for <html> and
/// <head>, and the attributes' values are as written: see resolve_references().
void parse_html(std::string_view html, MarkupHandler& handler);

/// Throws Error for XML that is malformed or declares entities.
void parse_xml(const ByteSource& source, MarkupHandler& handler);

}  // namespace zubda
