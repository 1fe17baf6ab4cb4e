#include "text/dateline.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

constexpr std::size_t longest_dateline = 72;
constexpr std::size_t most_place_words = 5;

constexpr std::array agencies = {"AFP",     "ANI",
                                 "ANSA",    "ANTARA",
                                 "AP",      "Antara",
                                 "BERNAMA", "BUSINESS WIRE",
                                 "Bernama", "Bloomberg",
                                 "CBS",     "CNN",
                                 "EFE",     "GLOBE NEWSWIRE",
                                 "IANS",    "JTA",
                                 "Kyodo",   "PTI",
                                 "REUTERS", "Reuters",
                                 "TASS",    "UPI",
                                 "Xinhua",  "Yonhap",
                                 "dpa",     "أ ف ب",
                                 "رويترز",  "واس",
                                 "وام"};

/// Names and a date, as in "Sanaa, Yemen" and "ROME, Dec 19"; or nothing.
bool is_place(const MarkedText& marked, Span span) {
  bool has_small_initial = false;
  marked.word.for_each_run(span.start, span.end, [&](std::size_t start, std::size_t) {
    has_small_initial = has_small_initial || is_lower(char_at(marked.text, start));
  });
  return !has_small_initial && marked.count_pieces(span) <= most_place_words &&
         marked.slice(span).find_first_of(":!?-") == std::string_view::npos;
}

}  // namespace

Span skip_dateline(const MarkedText& marked, Span block) {
  const std::string_view head = marked.slice(block).substr(0, longest_dateline);
  const std::size_t open = head.find('(');
  const std::size_t close = head.find(')', open);
  if (close == std::string_view::npos ||
      std::ranges::count(agencies, head.substr(open + 1, close - open - 1)) == 0 ||
      !is_place(marked, {block.start, block.start + open})) {
    return block;
  }
  const std::size_t past = block.start + close + 1;
  // The story may start right at the bracket.
  if (past < block.end && is_upper(char_at(marked.text, past))) return {past, block.end};
  const Span rest = marked.trimmed({past, block.end});
  const std::string_view text = marked.slice(rest);
  std::size_t dashes = 0;
  while (is_one_of(char_at(text, dashes), U"-–—")) next_char(text, dashes);
  // A dash right before a figure may be its sign.
  if (dashes == 0 || is_digit(char_at(text, dashes))) return block;
  const Span story = marked.trimmed({rest.start + dashes, rest.end});
  return marked.has_word(story) && !is_lower(char_at(marked.text, story.start)) ? story : block;
}

}  // namespace zubda
