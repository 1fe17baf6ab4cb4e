#include "read/plain/line.hpp"

#include <algorithm>
#include <span>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

std::size_t capped_width(std::string_view text) {
  return text.size() > 4 * widest_wrap ? widest_wrap + 1
                                       : std::min(count_chars(text), widest_wrap + 1);
}

/// Whether the line starts like "1. ", "12) " or "a) ".
bool is_numbered(std::string_view line) {
  std::size_t at = 0;
  char32_t code = next_char(line, at);
  const bool lettered = is_lower(code) && char_at(line, at) == ')';
  if (!lettered && !is_digit(code)) return false;
  if (is_digit(char_at(line, at))) next_char(line, at);
  code = char_at(line, at);
  return (code == '.' || code == ')' || code == '-') && is_space(char_at(line, at + 1));
}

TextLine describe_line(const MarkedText& marked, Span span, bool after_blank) {
  constexpr std::size_t longest_word = 40;
  const std::string_view text = marked.slice(span);
  std::size_t second = 0;
  const char32_t first = next_char(text, second);
  const bool has_bullet =
      !is_word_char(first) && is_one_of(first, U"-*+•◦‣▪●·–") && is_space(char_at(text, second));
  const std::size_t first_word_end =
      marked.space.next_set(span.start, std::min(span.end, span.start + longest_word));
  return {.start = static_cast<std::uint32_t>(span.start),
          .end = static_cast<std::uint32_t>(span.end),
          .kind = has_bullet || is_numbered(text) ? Block::Kind::list_item : Block::Kind::paragraph,
          .level = 0,
          .width = static_cast<std::uint8_t>(capped_width(text)),
          .first_word_width = static_cast<std::uint8_t>(
              is_ideographic(first) ? 1 : count_chars(marked.slice({span.start, first_word_end}))),
          .bullet = static_cast<std::uint8_t>(has_bullet ? second : 0),
          .opens_turn = false,
          .after_blank = after_blank,
          .closed = is_closed(text),
          .starts_lower = is_lower(first),
          .starts_upper = is_upper(first)};
}

/// A plus or a dash stays where it may be a sign: in a list of pros and cons, and before a number,
/// unless it is also the bullet of words.
void keep_signs(const MarkedText& marked, std::span<TextLine> lines) {
  const auto has_sign = [&](const TextLine& line) {
    return line.bullet > 0 && is_one_of(char_at(marked.text, line.start), U"+-–");
  };
  bool has_plus = false;
  bool marks_words = false;
  for (const TextLine& line : lines) {
    if (!has_sign(line)) continue;
    const std::size_t first_word = marked.word.next_set(line.start, line.end);
    has_plus = has_plus || marked.text[line.start] == '+';
    marks_words = marks_words || !is_digit(char_at(marked.text, first_word));
  }
  if (marks_words && !has_plus) return;
  for (TextLine& line : lines) {
    if (has_sign(line)) line.bullet = 0;
  }
}

}  // namespace

std::vector<TextLine> split_text_lines(const MarkedText& marked) {
  const std::string_view text = marked.text;
  std::vector<TextLine> lines;
  bool after_blank = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = marked.line_break.next_set(at, text.size());
    const Span span = at == end ? Span{} : marked.trimmed({at, end});
    if (span.start < span.end) lines.push_back(describe_line(marked, span, after_blank));
    after_blank = span.start == span.end;
    at = end;
    if (at < text.size() && next_char(text, at) == '\r' && char_at(text, at) == '\n') ++at;
  }
  keep_signs(marked, lines);
  return lines;
}

}  // namespace zubda
