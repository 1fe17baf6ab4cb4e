#include "select/cut.hpp"

#include <algorithm>
#include <vector>

#include "base/punctuation.hpp"
#include "text/words.hpp"
#include "zubda/error.hpp"

namespace zubda {

std::string_view cut_to_fit(std::string_view text, const Room& room) {
  const auto longest = [&](const std::vector<std::size_t>& ends) {
    const auto past = std::ranges::partition_point(
        ends, [&](std::size_t end) { return room.fits_alone(text.substr(0, end)); });
    return text.substr(0, past == ends.begin() ? 0 : *std::prev(past));
  };
  const MarkedText marked(text);
  std::vector<std::size_t> ends;
  marked.space.for_each_run(0, text.size(),
                            [&](std::size_t start, std::size_t) { ends.push_back(start); });
  for_each_word(marked, {0, text.size()}, [&](Span word) {
    if (marked.unspaced.test(word.start)) ends.push_back(word.end);
  });
  std::ranges::sort(ends);
  if (const std::string_view words = longest(ends); !words.empty()) return words;

  const std::size_t first_word = ends.empty() ? text.size() : ends.front();
  ends.clear();
  for (std::size_t at = 0; at < first_word; ends.push_back(at)) next_char(text, at);
  const std::string_view letters = longest(ends);
  if (letters.empty()) throw Error("the budget is too small for even one character");
  return letters;
}

std::string_view clauses_that_fit(std::string_view text, const Room& room) {
  const std::string_view fitting = cut_to_fit(text, room);
  for (std::size_t end = fitting.size(); end > fitting.size() / 2;) {
    const std::size_t after = end;
    // Arabic joins with commas what other languages write as sentences.
    const char32_t mark = previous_char(text, end);
    if (is_one_of(mark, U"；،؛") || (mark == ';' && is_space(char_at(text, after)))) {
      return text.substr(0, after);
    }
  }
  return {};
}

}  // namespace zubda
