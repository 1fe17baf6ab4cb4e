#include <algorithm>

#include "base/punctuation.hpp"
#include "read/builder.hpp"
#include "read/print/page.hpp"

namespace zubda {
namespace {

/// The mark that opens a footnote, as it is raised in the text.
std::string note_mark(std::string_view text) {
  std::size_t at = 0;
  while (is_one_of(char_at(text, at), U"0123456789⁰¹²³⁴⁵⁶⁷⁸⁹*∗†‡")) next_char(text, at);
  return raised(text.substr(0, at));
}

}  // namespace

void drop_footnotes(PrintedPage& page, float body_size) {
  constexpr int most_notes = 50;
  auto& lines = page.lines;
  const auto is_cited = [&](const std::string& mark, std::size_t note) {
    return !mark.empty() && std::any_of(lines.begin(), lines.begin() + note, [&](auto& line) {
      const std::size_t at = line.text.find(mark, 1);
      // After a number, it may be an exponent.
      return at != std::string::npos && !is_digit(char_before(line.text, at));
    });
  };
  // From the foot of each column up, while the type is small.
  std::size_t end = lines.size();
  bool is_at_foot = true;
  int tried = 0;
  for (std::size_t at = lines.size(); at-- > 0;) {
    const PageLine& line = lines[at];
    if (at + 1 < lines.size() && (lines[at + 1].sideways || lines[at + 1].bottom() < line.top())) {
      is_at_foot = true;
      end = at + 1;
    }
    is_at_foot &= is_larger(body_size, line.size()) && line.top() > page.height / 2;
    const bool opens_row = at == 0 || !lines[at - 1].is_level_with(line);
    if (!is_at_foot || !opens_row || ++tried > most_notes) continue;
    if (!is_cited(note_mark(line.text), at)) continue;
    for (; end > at; --end) lines[end - 1].text.clear();
  }
  page.erase_empty_lines();
}

}  // namespace zubda
