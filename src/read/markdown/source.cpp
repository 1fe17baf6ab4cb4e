#include "read/markdown/source.hpp"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "read/names.hpp"

namespace zubda {
namespace {

constexpr char plain_tilde = '\1';
constexpr char plain_star = '\2';
constexpr char footnote_start = '\3';
/// Makes a line ordinary text, whatever follows it.
constexpr char plain_start = '\4';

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

/// The label, such as [^1], that opens the text; else empty.
std::string_view footnote_label(std::string_view text) {
  constexpr std::size_t longest = 64;
  if (!text.starts_with("[^")) return "";
  const std::size_t end = text.substr(0, longest).find_first_of("] \n");
  return end != std::string_view::npos && end > 2 && text[end] == ']' ? text.substr(0, end + 1)
                                                                      : "";
}

/// The run of backticks or tildes that opens the line, if it is a fence.
std::string_view fence_of(std::string_view visible) {
  if (!visible.starts_with("```") && !visible.starts_with("~~~")) return "";
  const std::string_view fence = visible.substr(0, visible.find_first_not_of(visible[0]));
  return visible.find('`', fence.size()) == std::string_view::npos ? fence : "";
}

/// MkDocs writes `!!! warning "Title"`, `??? note` or `=== "Tab"` above an indented body.
bool opens_admonition(std::string_view visible) {
  const std::size_t space = visible.find(' ');
  if (space == std::string_view::npos || !is_among(visible.substr(0, space), "!!! ??? ???+ ==="))
    return false;
  const std::string_view type = trim(visible.substr(space, visible.find('"') - space));
  return type.empty() || (visible[0] != '=' && std::ranges::count(type, ' ') <= 2 &&
                          std::ranges::all_of(type, [](char byte) {
                            return absl::ascii_isalpha(byte) || byte == ' ' || byte == '-';
                          }));
}

/// GitHub's `> [!NOTE]`, perhaps with a title after it: the size of the mark and the label.
std::size_t alert_size(std::string_view visible) {
  if (!visible.starts_with("> [!") && !visible.starts_with(">[!")) return 0;
  const std::size_t start = visible.find('!') + 1;
  const std::size_t end =
      std::ranges::find_if_not(visible.substr(start), absl::ascii_isalpha) - visible.begin();
  return visible.substr(end).starts_with("]") && !visible.substr(end).starts_with("](") ? end + 1
                                                                                        : 0;
}

bool is_table_rule(std::string_view visible) {
  return visible.find_first_not_of("|-: \t") == std::string_view::npos &&
         !visible.starts_with("- ") && visible.find('|') != std::string_view::npos;
}

/// Whether the run of stars or tildes between these two is arithmetic, as in 2*x, 2**3 and 3~5.
bool is_sign(char before, std::string_view run, char after) {
  if (run == "~") return before != '\\';
  if (run == "**") return absl::ascii_isdigit(before) && absl::ascii_isdigit(after);
  return run == "*" && (absl::ascii_isalnum(before) || before == ')') &&
         (absl::ascii_isalnum(after) || after == '(');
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

MarkdownSource::MarkdownSource(std::string_view text) {
  // md4c's time grows with the square of a paragraph's lines, so endless ones get a blank line.
  constexpr int most_lines = 5000;
  find_footnotes(text);
  disguised_.reserve(text.size() + text.size() / most_lines + 1);
  for (int lines = 0; !text.empty();) {
    const std::string_view line = take_line(text);
    lines = line.find_first_not_of(" \t") == std::string_view::npos ? 0 : lines + 1;
    add_line(line);
    disguised_ += lines > 0 && lines % most_lines == 0 ? "\n\n" : "\n";
  }
}

void MarkdownSource::find_footnotes(std::string_view text) {
  absl::flat_hash_set<std::string> defined;
  for (std::size_t at = text.find("[^"); at != std::string_view::npos;
       at = text.find("[^", at + 1)) {
    const std::string_view label = footnote_label(text.substr(at));
    const bool opens_line = at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r';
    const bool defines = opens_line && text.substr(at + label.size()).starts_with(':');
    if (!label.empty()) (defines ? defined : footnotes_).emplace(label);
  }
  absl::erase_if(footnotes_, [&](const std::string& label) { return !defined.contains(label); });
}

void MarkdownSource::add_line(std::string_view line) {
  const std::string_view visible = trim(line);
  if (visible.empty() && fence_.empty()) return;
  std::size_t depth = 0;
  for (; depth < admonitions_ && (line.starts_with("    ") || line.starts_with('\t')); ++depth)
    line.remove_prefix(line[0] == '\t' ? 1 : 4);
  if (depth < admonitions_ && fence_.empty()) {
    admonitions_ = depth;
    disguised_ += '\n';
  }

  if (fence_.empty() && fence_of(visible).empty()) return add_line_of_prose(line, visible);
  const bool closes =
      !fence_.empty() && visible.starts_with(fence_) && fence_of(visible) == visible;
  if (fence_.empty() || closes) fence_ = closes ? "" : fence_of(visible);
  add_disguised(line);
}

void MarkdownSource::add_line_of_prose(std::string_view line, std::string_view visible) {
  if (opens_admonition(visible)) {
    ++admonitions_;
    disguised_ += '\n';
    add_disguised(unquote(visible.substr(std::min(visible.find('"'), visible.size()))));
    disguised_ += '\n';
  } else if (visible.starts_with(":::")) {
    // Other programs fence their admonitions: `:::note Title`, then `:::`.
    const std::string_view rest =
        trim(visible.substr(std::min(visible.find_first_not_of(':'), visible.size())));
    disguised_ += '\n';
    if (!rest.starts_with('{'))
      add_disguised(trim(rest.substr(std::min(rest.find_first_of(" ["), rest.size()))));
    disguised_ += '\n';
  } else if (is_table_rule(visible) && disguised_.size() > 1 && !disguised_.ends_with("\n\n")) {
    // GitHub asks for one dash under a column's name, and md4c for three.
    disguised_ += absl::StrReplaceAll(std::string(line), {{"-", "---"}});
  } else if (const std::size_t size = alert_size(visible); size > 0) {
    disguised_ += '>';
    add_disguised(visible.substr(size));
  } else {
    const std::string_view label = footnote_label(line);
    if (!label.empty() && line.substr(label.size()).starts_with(':'))
      disguised_ += footnotes_.contains(std::string(label)) ? footnote_start : plain_start;
    if (line.starts_with('>') && line.size() > 1 &&
        (absl::ascii_isdigit(line[1]) || line[1] == '='))
      disguised_ += plain_start;
    add_disguised(line);
  }
}

void MarkdownSource::add_disguised(std::string_view line) {
  const std::size_t start = disguised_.size();
  disguised_ += line;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] > 0 && line[at] <= plain_start) disguised_[start + at] = ' ';
    if (line[at] != '~' && line[at] != '*') continue;
    const std::size_t end = std::min(line.find_first_not_of(line[at], at), line.size());
    if (is_sign(at > 0 ? line[at - 1] : ' ', line.substr(at, end - at),
                end < line.size() ? line[end] : ' '))
      disguised_.replace(start + at, end - at, end - at,
                         line[at] == '~' ? plain_tilde : plain_star);
    at = end - 1;
  }
}

std::string MarkdownSource::restored(std::string_view piece) {
  std::string text(piece);
  for (char& byte : text) byte = byte == plain_tilde ? '~' : (byte == plain_star ? '*' : byte);
  std::erase_if(text, [](char byte) { return byte == footnote_start || byte == plain_start; });
  return text;
}

bool MarkdownSource::opens_footnote(std::string_view piece) {
  return piece.starts_with(footnote_start);
}

std::string MarkdownSource::without_footnote_marks(std::string prose) const {
  if (footnotes_.empty() || prose.find("[^") == std::string::npos) return prose;
  std::string kept;
  for (std::string_view rest = prose; !rest.empty();) {
    const std::string_view label = footnote_label(rest);
    const bool is_mark = !label.empty() && footnotes_.contains(std::string(label));
    if (!is_mark) kept += rest.front();
    rest.remove_prefix(is_mark ? label.size() : 1);
  }
  return kept;
}

}  // namespace zubda
