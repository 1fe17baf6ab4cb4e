#include "read/markdown/source.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/unicode.hpp"

namespace zubda {
namespace {

constexpr char plain_tilde = '\1';
constexpr char plain_star = '\2';
constexpr char footnote_start = '\3';

/// Removes the first line from `text`, and returns it without its line end.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::ranges::find_if(text, [](char byte) {
                                                 return byte == '\n' || byte == '\r';
                                               }) - text.begin());
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::string_view unquote(std::string_view value) {
  const bool quoted = value.size() >= 2 && value.front() == value.back() &&
                      (value.front() == '"' || value.front() == '\'');
  return quoted ? value.substr(1, value.size() - 2) : value;
}

/// The size of the label, such as [^1] or [!NOTE], that opens the text; else 0.
std::size_t label_size(std::string_view text) {
  constexpr std::size_t longest = 64;
  if (!text.starts_with("[^") && !text.starts_with("[!")) return 0;
  const std::size_t end = text.substr(0, longest).find_first_of("] ");
  return end != std::string_view::npos && end > 2 && text[end] == ']' ? end + 1 : 0;
}

void append_disguised(std::string_view line, std::string& out) {
  if (const std::size_t size = label_size(line); size > 0 && line.substr(size).starts_with(':')) {
    out += footnote_start;
    line.remove_prefix(size);
  }
  const std::size_t start = out.size();
  out += line;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] > 0 && line[at] <= footnote_start) out[start + at] = ' ';
    if (line[at] != '~' && line[at] != '*') continue;
    const char before = at > 0 ? line[at - 1] : ' ';
    const char after = at + 1 < line.size() ? line[at + 1] : ' ';
    if (line[at] == '~' && before != '~' && after != '~' && before != '\\') {
      out[start + at] = plain_tilde;
    } else if (line[at] == '*' && absl::ascii_isdigit(before) && absl::ascii_isdigit(after)) {
      out[start + at] = plain_star;
    }
  }
}

}  // namespace

std::string_view take_front_matter(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view fence = trim(take_line(rest));
  if (fence != "---" && fence != "+++") return {};
  std::string_view title;
  for (bool has_keys = false; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (trim(line) == fence || line == "...") {
      text = rest;
      return title;
    }
    const std::size_t separator = line.find_first_of(":=");
    const std::string_view key = trim(line.substr(0, separator));
    const bool has_key = separator != std::string_view::npos && key.find(' ') == key.npos;
    // Otherwise the dashes were a rule above ordinary text.
    if (!has_keys && !has_key && !key.empty() && !key.starts_with('#')) break;
    has_keys |= has_key;
    if (has_key && key == "title" && line.starts_with(key))
      title = unquote(trim(line.substr(separator + 1)));
  }
  return {};
}

std::string disguise_markdown(std::string_view text) {
  // md4c's time grows with the square of a paragraph's lines, so endless ones get a blank line.
  constexpr int most_lines = 5000;
  std::string source;
  source.reserve(text.size() + text.size() / most_lines + 1);
  for (int lines = 0; !text.empty();) {
    const std::string_view line = take_line(text);
    lines = line.find_first_not_of(" \t") == std::string_view::npos ? 0 : lines + 1;
    append_disguised(line, source);
    source += lines > 0 && lines % most_lines == 0 ? "\n\n" : "\n";
  }
  return source;
}

std::string without_disguise(std::string_view piece) {
  std::string text(piece);
  for (char& byte : text) byte = byte == plain_tilde ? '~' : (byte == plain_star ? '*' : byte);
  return text;
}

bool opens_footnote(std::string_view piece) { return piece.starts_with(footnote_start); }

std::string without_labels(std::string prose) {
  if (prose.find('[') == std::string::npos) return prose;
  std::string kept;
  for (std::string_view rest = prose; !rest.empty();) {
    const std::size_t label = label_size(rest);
    if (label == 0) kept += rest.front();
    rest.remove_prefix(std::max<std::size_t>(label, 1));
  }
  return kept;
}

}  // namespace zubda
