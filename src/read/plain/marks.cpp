#include "read/plain/marks.hpp"

#include <algorithm>
#include <span>
#include <string_view>

#include "base/char_class.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

constexpr std::size_t shortest_rule = 3;
constexpr std::size_t deepest_level = 6;
/// The marks that underline a heading, by level.
constexpr std::string_view underlines = "=-~";

/// How many times the text repeats `mark` at its start.
std::size_t run_of(char mark, std::string_view text) {
  return std::min(text.find_first_not_of(mark), text.size());
}

/// As "|---|:-:|" and "+----+----+" are.
bool is_table_rule(std::string_view text) {
  return text.find_first_not_of("|+-=: \t") == std::string_view::npos &&
         text.find_first_of("-=") != std::string_view::npos &&
         (text.find('|') != std::string_view::npos || text.starts_with("+-") ||
          text.starts_with("+="));
}

/// Each function that reads takes the lines from `at_` on if they are of its kind, and says so.
class MarkReader {
 public:
  MarkReader(const MarkedText& marked, std::span<TextLine> lines)
      : marked_(marked), lines_(lines) {}

  /// Returns the number of lines that are left, at the front.
  std::size_t read_all() {
    while (at_ < lines_.size()) {
      const bool is_marked =
          (starts_with_mark(at_) || starts_with_mark(at_ + 1)) &&
          (read_code() || read_hash_heading() || read_table() || read_underlined());
      if (!is_marked) lines_[kept_++] = lines_[at_++];
    }
    return kept_;
  }

 private:
  std::string_view text(std::size_t line) const { return marked_.slice(lines_[line].span()); }

  bool starts_with_mark(std::size_t line) const {
    return line < lines_.size() && !marked_.word.test(lines_[line].start);
  }

  /// Whether there is such a line, right below the one before it.
  bool adjoins(std::size_t line) const { return line < lines_.size() && !lines_[line].after_blank; }

  /// Keeps `span` as the line at hand, and goes on at the line `next`.
  bool keep(Span span, Block::Kind kind, std::size_t level, std::size_t next) {
    TextLine& line = lines_[kept_++] = lines_[at_];
    line.start = span.start;
    line.end = span.end;
    line.kind = kind;
    line.level = level;
    line.bullet = 0;
    at_ = next;
    return true;
  }

  /// A fence that is never closed is left as text: it may be the end of code that began elsewhere.
  bool read_code() {
    const std::string_view opening = text(at_);
    const char mark = opening.front();
    const std::size_t length = run_of(mark, opening);
    if ((mark != '`' && mark != '~') || length < shortest_rule || length >= shortest_unclosed_ ||
        opening.find(mark, length) != std::string_view::npos) {
      return false;
    }
    // Bare tildes part the scenes of a story.
    if (mark == '~' && length == opening.size()) return false;
    for (std::size_t last = at_ + 1; last < lines_.size(); ++last) {
      const std::size_t closing = run_of(mark, text(last));
      if (closing < length) continue;
      return closing == text(last).size() &&
             keep({lines_[at_].start, lines_[last].end}, Block::Kind::code, 0, last + 1);
    }
    shortest_unclosed_ = length;
    return false;
  }

  /// One hash also begins comments, and stands for "number" as in "# of beds".
  bool is_lone_hash_a_mark(Span words) const {
    const TextLine& line = lines_[at_];
    const bool is_comment = (adjoins(at_ + 1) && text(at_ + 1).starts_with("# ")) ||
                            (kept_ > 0 && !line.after_blank && text(kept_ - 1).starts_with("# "));
    const bool starts_lower = is_lower(char_at(marked_.text, words.start));
    return !is_comment && !text(at_).ends_with('.') &&
           (!starts_lower || marked_.count_pieces(words) == 1);
  }

  bool read_hash_heading() {
    const TextLine& line = lines_[at_];
    const std::size_t level = run_of('#', text(at_));
    if (level == 0 || level > deepest_level || !is_space(char_at(text(at_), level)) ||
        line.width > widest_wrap) {
      return false;
    }
    Span words = marked_.trimmed({line.start + level, line.end});
    const std::size_t last = marked_.slice(words).find_last_not_of('#');
    if (last != std::string_view::npos && marked_.space.test(words.start + last)) {
      words = marked_.trimmed({words.start, words.start + last + 1});
    }
    return marked_.has_word(words) && (level > 1 || is_lone_hash_a_mark(words)) &&
           keep(words, Block::Kind::heading, level, at_ + 1);
  }

  bool read_underlined() {
    const TextLine& line = lines_[at_];
    if (!adjoins(at_ + 1)) return false;
    const std::string_view rule = text(at_ + 1);
    const std::size_t depth = underlines.find(rule.front());
    if (depth == std::string_view::npos || rule.size() < shortest_rule ||
        run_of(rule.front(), rule) < rule.size()) {
      return false;
    }
    // A rule also ends sections and adds up sums, so an underline is about as long as its words.
    const bool fits = 2 * rule.size() >= line.width || at_ == 0;
    const bool stands_apart =
        kept_ == 0 || line.after_blank || !marked_.has_word(lines_[kept_ - 1].span());
    return fits && stands_apart && !text(at_).ends_with('.') && line.bullet == 0 &&
           marked_.has_word(line.span()) &&
           keep(line.span(), Block::Kind::heading, depth + 1, at_ + 2);
  }

  /// Rows without their header, as where a text was cut into chunks, need pipes at both ends.
  bool read_table() {
    const auto has_pipe = [&](std::size_t line) {
      return text(line).find('|') != std::string_view::npos;
    };
    const std::string_view first = text(at_);
    const bool has_header = adjoins(at_ + 1) && is_table_rule(text(at_ + 1)) && has_pipe(at_);
    const bool is_boxed =
        first.starts_with('|') && first.ends_with('|') && std::ranges::count(first, '|') > 2;
    if (!has_header && !is_boxed) return false;
    Block::Kind kind = has_header ? Block::Kind::header : Block::Kind::row;
    do {
      Span cells = lines_[at_].span();
      if (text(at_).starts_with('|')) ++cells.start;
      if (marked_.slice(cells).ends_with('|')) --cells.end;
      const std::string_view row = text(at_);
      if (is_table_rule(row) || row.find_first_not_of("| \t") == std::string_view::npos) {
        ++at_;
      } else {
        keep(marked_.trimmed(cells), kind, 0, at_ + 1);
      }
      kind = Block::Kind::row;
    } while (adjoins(at_) && (has_pipe(at_) || is_table_rule(text(at_))));
    return true;
  }

  const MarkedText& marked_;
  std::span<TextLine> lines_;
  std::size_t at_ = 0;
  std::size_t kept_ = 0;
  /// No fence this long is looked for again, which keeps the search linear.
  std::size_t shortest_unclosed_ = SIZE_MAX;
};

}  // namespace

void read_marks(const MarkedText& marked, std::vector<TextLine>& lines) {
  lines.resize(MarkReader(marked, lines).read_all());
}

}  // namespace zubda
