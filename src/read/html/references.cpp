// Character references, as in the WHATWG HTML Standard, sections 13.2.5.72 to 13.2.5.80.

#include "read/html/references.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "base/embedded.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "read/decode.hpp"
#include "read/names.hpp"

namespace zubda {
namespace {

constexpr std::size_t longest_reference_name = 32;
constexpr std::size_t longest_name_without_semicolon = 6;

/// Each name's code points, in hexadecimal.
const absl::flat_hash_map<std::string_view, std::string_view>& named_references() {
  static const auto table = [] {
    absl::flat_hash_map<std::string_view, std::string_view> names;
    const auto lines = split(find_embedded("data/html/entities.txt").value_or(""), "\n");
    names.reserve(lines.size());
    for (const std::string_view line : lines) {
      const std::size_t space = line.find(' ');
      names[line.substr(0, space)] = line.substr(space + 1);
    }
    return names;
  }();
  return table;
}

// Both take what follows the ampersand, and return how much of it they resolved.

std::size_t append_named(std::string_view rest, std::string& out) {
  rest = rest.substr(0, longest_reference_name);
  const std::size_t letters = std::ranges::find_if_not(rest, absl::ascii_isalnum) - rest.begin();
  // The whole name with its semicolon, or else the longest start that needs none.
  for (std::size_t size = std::min(letters + 1, rest.size()); size > 1;
       size = std::min(size - 1, longest_name_without_semicolon)) {
    const auto found = named_references().find(rest.substr(0, size));
    if (found == named_references().end()) continue;
    for_each_name(found->second, [&](std::string_view digits) {
      std::uint32_t code = 0;
      std::from_chars(digits.begin(), digits.end(), code, 16);
      append_char(out, code);
    });
    return size;
  }
  return 0;
}

std::size_t append_numeric(std::string_view rest, std::string& out) {
  const bool is_hexadecimal = rest.starts_with("#x") || rest.starts_with("#X");
  const std::string_view digits = rest.substr(is_hexadecimal ? 2 : 1);
  // It stays 0 if the number is too large.
  std::uint32_t code = 0;
  const char* end =
      std::from_chars(digits.begin(), digits.end(), code, is_hexadecimal ? 16 : 10).ptr;
  if (end == digits.begin()) return 0;
  if (code >= 0x80 && code <= 0x9F) {
    out += decode(std::string(1, static_cast<char>(code)), "windows-1252");
  } else {
    append_char(out, as_character(code));
  }
  return end - rest.begin() + (end != rest.end() && *end == ';' ? 1 : 0);
}

}  // namespace

std::string resolve_references(std::string_view text) {
  std::string resolved;
  resolved.reserve(text.size());
  for (std::size_t at = text.find('&'); at != std::string_view::npos; at = text.find('&')) {
    resolved += text.substr(0, at);
    text.remove_prefix(at + 1);
    const std::size_t size =
        text.starts_with('#') ? append_numeric(text, resolved) : append_named(text, resolved);
    if (size == 0) resolved += '&';
    text.remove_prefix(size);
  }
  resolved += text;
  return resolved;
}

}  // namespace zubda
