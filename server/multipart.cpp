#include "server/multipart.hpp"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "request/toolkit.hpp"
#include "server/http.hpp"
#include "server/limits.hpp"

namespace zubda::server {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t longest_boundary = 70;

/// Takes a quoted string, or else all up to a semicolon, off the front.
std::string take_value(std::string_view& rest) {
  const bool quoted = rest.starts_with('"');
  std::string value;
  std::size_t at = quoted ? 1 : 0;
  for (; at < rest.size() && rest[at] != (quoted ? '"' : ';'); ++at) {
    if (quoted && rest.substr(at, 2) == R"(\")") ++at;
    value += rest[at];
  }
  rest.remove_prefix(at);
  return value;
}

/// From a header such as `form-data; name="file"`.
std::optional<std::string> find_parameter(std::string_view header, std::string_view name) {
  for (;;) {
    const std::size_t start = header.find_first_not_of("; \t", header.find(';'));
    const std::size_t equals = header.find('=', start);
    if (equals == npos) return std::nullopt;
    const bool is_wanted = ascii_lower(header.substr(start, equals - start)) == name;
    header.remove_prefix(equals + 1);
    if (std::string value = take_value(header); is_wanted) return value;
  }
}

/// From `filename*=UTF-8''caf%C3%A9.pdf` (RFC 8187), which some clients send alone.
std::optional<std::string> extended_filename(std::string_view header) {
  const std::string value = find_parameter(header, "filename*").value_or("");
  const std::size_t charset_end = value.find('\'');
  const std::size_t language_end = value.find('\'', charset_end + 1);
  if (charset_end == npos || language_end == npos) return std::nullopt;
  std::string bytes;
  for (std::size_t at = language_end + 1; at < value.size(); ++at) {
    const std::string_view digits = std::string_view(value).substr(at + 1, 2);
    unsigned char byte = value[at];
    if (byte == '%' && std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end())
      at += digits.size();
    bytes += static_cast<char>(byte);
  }
  return decode(std::move(bytes), value.substr(0, charset_end));
}

Part parse_part(std::string_view part) {
  constexpr std::string_view blank_line = "\r\n\r\n";
  const std::size_t headers_end = part.substr(0, max_header_bytes).find(blank_line);
  if (headers_end == npos) throw Error("a part of the form has no headers");
  for (const std::string_view header : split(part.substr(0, headers_end), "\r\n")) {
    if (!ascii_lower(header).starts_with("content-disposition:")) continue;
    const std::optional<std::string> name = find_parameter(header, "name");
    if (!name) break;
    std::optional<std::string> filename = find_parameter(header, "filename");
    // Browsers and curl send a quotation mark so.
    if (filename) absl::StrReplaceAll({{"%22", "\""}}, &*filename);
    if (auto extended = extended_filename(header)) filename = std::move(extended);
    return {*name, std::move(filename), part.substr(headers_end + blank_line.size())};
  }
  throw Error("a part of the form has no name");
}

}  // namespace

bool is_form(std::string_view content_type) {
  return ascii_lower(content_type).starts_with("multipart/form-data");
}

std::vector<Part> parse_form(std::string_view body, std::string_view content_type) {
  const std::string boundary = find_parameter(content_type, "boundary").value_or("");
  if (boundary.empty() || boundary.size() > longest_boundary) {
    throw Error("the Content-Type of a form needs a boundary of 1 to 70 characters");
  }
  const std::string delimiter = "\r\n--" + boundary;
  // The first may open the body, with no line end before it.
  std::string_view opening = std::string_view(delimiter).substr(2);
  std::vector<Part> parts;
  for (std::size_t at = body.find(opening); at != npos; opening = delimiter) {
    body.remove_prefix(at + opening.size());
    if (body.starts_with("--")) return parts;
    if (parts.size() == max_parts) {
      throw Refusal(Status::content_too_large,
                    fmt::format("the form has over {} files and fields", max_parts));
    }
    at = body.find(delimiter);
    if (at != npos) parts.push_back(parse_part(body.substr(0, at)));
  }
  throw Error("the form is cut short, or does not have the stated boundary");
}

}  // namespace zubda::server
