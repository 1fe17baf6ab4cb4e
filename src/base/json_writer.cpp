#include "base/json_writer.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <array>
#include <charconv>
#include <cmath>

namespace zubda {
namespace {

void append_escape(std::string& out, UChar32 code) {
  switch (code) {
    case '"':
      out += "\\\"";
      break;
    case '\\':
      out += "\\\\";
      break;
    case '\n':
      out += "\\n";
      break;
    case '\t':
      out += "\\t";
      break;
    default:
      out += fmt::format("\\u{:04x}", code < 0 ? 0xFFFD : code);
  }
}

/// What terminals obey, and what some readers take for a line's end. JSON allows most of them bare.
bool is_unsafe(UChar32 code) {
  return code < ' ' || (code >= 0x7F && code <= 0x9F) || code == 0x2028 || code == 0x2029;
}

void append_escaped(std::string& out, std::string_view text, auto needs_escape) {
  std::size_t copied = 0;
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t at = next;
    UChar32 code = 0;
    U8_NEXT(text.data(), next, text.size(), code);
    if (!needs_escape(code)) continue;
    out += text.substr(copied, at - copied);
    append_escape(out, code);
    copied = next;
  }
  out += text.substr(copied);
}

void append_string(std::string& out, std::string_view text) {
  out += '"';
  append_escaped(out, text,
                 [](UChar32 code) { return is_unsafe(code) || code == '"' || code == '\\'; });
  out += '"';
}

JsonWriter& write_number(JsonWriter& writer, std::floating_point auto number) {
  if (!std::isfinite(number)) return writer.raw("null");
  std::array<char, 32> digits{};
  return writer.raw({digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr});
}

}  // namespace

std::string escape_controls(std::string_view json) {
  std::string escaped;
  append_escaped(escaped, json, is_unsafe);
  return escaped;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  out_ += ": ";
  after_ = After::key;
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  separate();
  append_string(out_, text);
  return *this;
}

JsonWriter& JsonWriter::value(double number) { return write_number(*this, number); }

JsonWriter& JsonWriter::value(float number) { return write_number(*this, number); }

JsonWriter& JsonWriter::raw(std::string_view json) {
  separate();
  out_ += json;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  separate();
  out_ += bracket;
  ++depth_;
  after_ = After::opening;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  if (depth_-- <= indented_depth_ && after_ != After::opening) break_line();
  out_ += bracket;
  after_ = After::value;
  return *this;
}

void JsonWriter::separate() {
  if (after_ == After::value) out_ += depth_ <= indented_depth_ ? "," : ", ";
  if (after_ != After::key && depth_ <= indented_depth_) break_line();
  after_ = After::value;
}

void JsonWriter::break_line() {
  out_ += '\n';
  out_.append(2 * static_cast<std::size_t>(depth_), ' ');
}

}  // namespace zubda
