#include "text/dateline.hpp"

#include <string_view>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

constexpr std::size_t longest_dateline = 72;
constexpr std::size_t most_words = 6;

/// In capitals up to any comma, as "KUALA LUMPUR, 3 Mei" is.
bool starts_with_place(std::string_view head) {
  const std::string_view place = head.substr(0, head.find_first_of(",("));
  for (std::size_t at = 0; at < place.size();) {
    const char32_t code = next_char(place, at);
    if (!is_upper(code) && !is_space(code)) return false;
  }
  return count_chars(place) >= 4;
}

bool ends_with_agency(std::string_view head) {
  const std::size_t bracket = head.rfind('(');
  return head.ends_with(')') && bracket != std::string_view::npos &&
         is_upper(char_at(head, bracket + 1));
}

}  // namespace

Span skip_dateline(const MarkedText& marked, const Language& language, Span block) {
  const std::string_view text = marked.slice(block);
  const auto story_after = [&](std::size_t head_end, std::size_t dash_size) -> std::optional<Span> {
    const Span head = marked.trimmed({block.start, block.start + head_end});
    const Span rest = marked.trimmed({block.start + head_end + dash_size, block.end});
    const bool is_dateline =
        ends_with_agency(marked.slice(head)) || starts_with_place(marked.slice(head));
    if (!is_dateline || marked.count_pieces(head) > most_words || !marked.has_word(rest) ||
        is_lower(char_at(marked.text, rest.start))) {
      return std::nullopt;
    }
    return rest;
  };
  // Elsewhere a name in capitals and a colon is a speaker.
  const bool colon_serves = language.code() == "ms" || language.code() == "id";
  for (const std::string_view dash : {"--", "—", "–", "-", ":"}) {
    const auto at = find_before_space(text, dash, longest_dateline);
    if (!at || (dash == ":" && !colon_serves)) continue;
    if (const auto story = story_after(*at, dash.size())) return *story;
  }
  // The story may also start right at the agency's bracket.
  const std::size_t end = text.substr(0, longest_dateline).find(')') + 1;
  return end > 0 && is_upper(char_at(text, end)) ? story_after(end, 0).value_or(block) : block;
}

}  // namespace zubda
