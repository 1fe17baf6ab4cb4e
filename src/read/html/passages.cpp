#include "read/html/passages.hpp"

#include <algorithm>

#include "base/punctuation.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

/// Text this long is prose even without a stop, which Thai never has.
constexpr std::size_t long_passage_bytes = 150;
constexpr std::size_t shortest_statement_bytes = 35;
/// What their bytes count for, beside those of prose.
constexpr float statement_density = 0.4F;
constexpr float fragment_density = 0.05F;
/// With less than this share outside links, a passage is there for its links.
constexpr float least_unlinked_in_sentence = 0.15F;
constexpr float least_unlinked_in_fragment = 0.5F;

/// The marks of a headline, which add up.
constexpr int rank_of_confirmed_heading = 2;
constexpr int rank_of_h1 = 2;
constexpr int rank_of_confirmed_fragment = 1;

bool breaks_off(std::string_view text) {
  if (text.ends_with(']')) text.remove_suffix(1);
  return text.ends_with("...") || text.ends_with("…");
}

}  // namespace

PagePassages::PagePassages(const Page& page) : page_(page) {
  for (std::size_t at = 0; at < page.passages.size(); ++at) qualities_.push_back(judge(at));
}

bool PagePassages::is_loose(std::size_t at) const {
  return block(at).kind == Kind::paragraph && is_container(page_.elements[holder(at)].display);
}

float PagePassages::unlinked_bytes(std::size_t at) const {
  return static_cast<float>(text(at).size()) - static_cast<float>(page_.passages[at].linked_bytes);
}

PagePassages::Quality PagePassages::judge(std::size_t at) const {
  const std::string_view words = text(at);
  const Kind kind = block(at).kind;
  const bool is_sentence = is_closed(words);
  const bool is_row = kind == Kind::row || kind == Kind::header;
  const float least_unlinked =
      is_sentence || is_row ? least_unlinked_in_sentence : least_unlinked_in_fragment;
  // A link with the start of the story that it leads to, as in a ticker.
  const bool is_excerpt = page_.passages[at].opens_with_link && breaks_off(words);
  if (is_excerpt || unlinked_bytes(at) < least_unlinked * static_cast<float>(words.size()))
    return Quality::links;
  const bool may_be_prose = kind != Kind::heading && kind != Kind::code;
  return may_be_prose && (is_sentence || words.size() >= long_passage_bytes) ? Quality::prose
                                                                             : Quality::fragment;
}

bool PagePassages::is_statement(std::size_t at) const {
  return quality(at) == Quality::fragment && block(at).kind == Kind::paragraph &&
         text(at).size() >= shortest_statement_bytes;
}

float PagePassages::density(std::size_t at) const {
  if (quality(at) == Quality::links) return 0;
  if (is_prose(at)) return unlinked_bytes(at);
  return unlinked_bytes(at) * (is_statement(at) ? statement_density : fragment_density);
}

float PagePassages::worth(std::size_t at) const {
  const auto size = static_cast<float>(text(at).size());
  if (is_prose(at)) return unlinked_bytes(at);
  if (quality(at) == Quality::links) return -size;
  return is_loose(at) && !is_statement(at) ? -size / 2 : size / 4;
}

/// The rest of a title tends to be the site's name.
bool PagePassages::repeats_title(std::size_t at) const {
  const std::string_view words = text(at);
  const auto fills = [&](std::string_view title) {
    return 3 * words.size() >= title.size() && (title.starts_with(words) || title.ends_with(words));
  };
  return fills(page_.shared_title) || fills(page_.window_title);
}

int PagePassages::headline_rank(std::size_t at) const {
  const bool confirmed = repeats_title(at);
  if (quality(at) == Quality::links && !(confirmed && is_heading(at))) return 0;
  return (confirmed && is_heading(at) ? rank_of_confirmed_heading : 0) +
         (is_h1(at) ? rank_of_h1 : 0) +
         (confirmed && quality(at) == Quality::fragment ? rank_of_confirmed_fragment : 0);
}

std::optional<std::size_t> PagePassages::find_sure_headline() const {
  std::optional<std::size_t> headline;
  int best = 0;
  int h1_count = 0;
  for (std::size_t at = 0; at < size(); ++at) {
    if (!is_heading(at)) continue;
    const int rank = headline_rank(at);
    h1_count += rank > 0 && is_h1(at) ? 1 : 0;
    if (rank > best) headline = at;
    best = std::max(best, rank);
  }
  return headline && (repeats_title(*headline) || h1_count == 1) ? headline : std::nullopt;
}

std::optional<std::size_t> PagePassages::find_headline(
    const std::vector<std::size_t>& article) const {
  const auto body = std::ranges::find_if(article, [&](std::size_t at) { return is_prose(at); });
  const std::size_t body_start = body == article.end() ? size() : *body;
  const bool has_own_heading = !article.empty() && is_heading(article[0]);
  std::optional<std::size_t> headline;
  int best = 1;
  for (std::size_t at = 0; at < size(); ++at) {
    // An <h1> that nothing confirms, above an article with a heading of its own, names the site.
    if (has_own_heading && at < article[0] && !repeats_title(at)) continue;
    // The nearest among equals above the prose; further down, only what the title confirms.
    const int rank = headline_rank(at);
    if (at < body_start ? rank >= best : rank > std::max(best, rank_of_h1)) {
      headline = at;
      best = rank;
    }
  }
  return headline;
}

}  // namespace zubda
