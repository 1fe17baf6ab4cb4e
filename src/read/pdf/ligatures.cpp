#include "read/pdf/ligatures.hpp"

#include <absl/strings/ascii.h>
#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <map>
#include <new>
#include <optional>
#include <string_view>

#include "read/limits.hpp"

namespace zubda {
namespace {

constexpr std::size_t npos = std::string_view::npos;
/// Of an object's head, which is all that stands before its stream.
constexpr std::size_t longest_head = 2048;
constexpr std::size_t longest_stream = 8 << 20;
constexpr std::size_t most_update_bytes = 64 << 20;

bool contains(std::string_view text, std::string_view part) { return text.find(part) != npos; }

/// The whole number that `text` begins with, after white space. Both are removed from `text`.
std::string_view take_number(std::string_view& text) {
  text.remove_prefix(std::ranges::find_if_not(text, absl::ascii_isspace) - text.begin());
  const auto digits =
      text.substr(0, std::ranges::find_if_not(text, absl::ascii_isdigit) - text.begin());
  text.remove_prefix(digits.size());
  return digits;
}

/// As much as can be inflated, up to `most` bytes or a little more.
std::string inflate_some(std::string_view packed, std::size_t most) {
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = packed.size();
  std::string bytes;
  std::array<char, 16 << 10> buffer;
  for (int status = Z_OK; status == Z_OK && bytes.size() <= most;) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = buffer.size();
    status = inflate(&stream, Z_NO_FLUSH);
    bytes.append(buffer.data(), buffer.size() - stream.avail_out);
  }
  inflateEnd(&stream);
  return bytes;
}

/// Reverses the hexadecimal UTF-16 string at `start`, if it is several Hebrew or Arabic characters.
bool reverse_string(std::string& stream, std::size_t start) {
  constexpr std::size_t unit = 4;
  if (absl::AsciiStrToUpper(stream.substr(start, unit)) == "FEFF") start += unit;
  std::size_t end = start;
  // The units 0500 to 07FF.
  while (end + unit < stream.size() && stream[end] == '0' && stream[end + 1] >= '5' &&
         stream[end + 1] <= '7') {
    end += unit;
  }
  if (end - start < 2 * unit || stream[end] != '>') return false;
  for (char *first = &stream[start], *last = &stream[end - unit]; first < last;
       first += unit, last -= unit) {
    std::swap_ranges(first, first + unit, last);
  }
  return true;
}

/// Glyphs get their letters from a font's character map (9.10.3) or from a page's replacement
/// text (14.9.4).
bool reverse_strings(std::string& stream) {
  const std::string_view key = contains(stream, "begincmap") ? "<" : "/ActualText";
  bool changed = false;
  for (std::size_t at = stream.find(key); at != npos; at = stream.find(key, at)) {
    at = stream.find_first_of("<(", at);
    if (at == npos) break;
    changed |= reverse_string(stream, ++at);
  }
  return changed;
}

struct StreamObject {
  std::string_view number;
  std::string_view data;
  bool deflated = false;
};

/// The object whose keyword "stream" follows `before`, if it may be a character map or a page's
/// content. Those say no more than their length and filter, and so can be written anew.
std::optional<StreamObject> plain_object(std::string_view before, std::string_view data) {
  const std::size_t keyword = before.rfind(" 0 obj");
  if (keyword == npos || keyword == 0) return std::nullopt;
  const std::string_view head = before.substr(keyword);
  const bool deflated = contains(head, "/FlateDecode");
  const auto names = std::ranges::count(head, '/');
  if (names != (deflated ? 3 : 1) && !(deflated && contains(head, "/CMap"))) return std::nullopt;
  const std::size_t start = before.find_last_not_of("0123456789", keyword - 1) + 1;
  if (start == keyword) return std::nullopt;
  return StreamObject{before.substr(start, keyword - start), data, deflated};
}

/// The streams that change, by object number.
std::map<std::string_view, std::string> changed_streams(std::string_view pdf) {
  constexpr std::string_view opening = "stream";
  constexpr std::string_view closing = "endstream";
  std::map<std::string_view, std::string> streams;
  std::size_t read = 0;
  std::size_t kept = 0;
  while (read < max_unpacked_bytes && kept < most_update_bytes) {
    const std::size_t keyword = pdf.find(opening);
    const std::size_t line_end = pdf.find('\n', keyword);
    const std::size_t end = pdf.find(closing, line_end);
    if (end == npos) break;
    const std::size_t head = keyword - std::min(keyword, longest_head);
    const auto object = plain_object(pdf.substr(head, keyword - head),
                                     pdf.substr(line_end + 1, end - line_end - 1));
    pdf.remove_prefix(end + closing.size());
    if (!object) continue;
    std::string stream =
        object->deflated ? inflate_some(object->data, longest_stream) : std::string(object->data);
    read += stream.size();
    // A later object replaces an earlier one of the same number.
    streams.erase(object->number);
    if (stream.size() > longest_stream || !reverse_strings(stream)) continue;
    kept += stream.size();
    streams[object->number] = std::move(stream);
  }
  return streams;
}

/// The number after the last `key`.
std::string_view last_number(std::string_view pdf, std::string_view key) {
  const std::size_t at = pdf.rfind(key);
  if (at == npos) return {};
  pdf.remove_prefix(at + key.size());
  return take_number(pdf);
}

}  // namespace

void reverse_ligatures(std::string& pdf) {
  const auto streams = changed_streams(pdf);
  if (streams.empty()) return;
  const std::string_view root = last_number(pdf, "/Root");
  const std::string_view size = last_number(pdf, "/Size");
  const std::string_view previous = last_number(pdf, "startxref");
  if (root.empty() || size.empty() || previous.empty()) return;
  std::string update = "\n";
  std::string table = "xref\n";
  for (const auto& [number, stream] : streams) {
    table += fmt::format("{} 1\n{:010} 00000 n \n", number, pdf.size() + update.size());
    update += fmt::format("{} 0 obj\n<</Length {}>>\nstream\n{}\nendstream\nendobj\n", number,
                          stream.size(), stream);
  }
  table += fmt::format("trailer\n<</Size {}/Root {} 0 R/Prev {}>>\nstartxref\n{}\n%%EOF\n", size,
                       root, previous, pdf.size() + update.size());
  pdf += update + table;
}

}  // namespace zubda
