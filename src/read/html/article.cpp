// Finds the article in three steps: the element where prose is densest, then the ancestor of it
// that gains most prose for least noise, then the passages of that ancestor that are worth keeping.

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <ranges>
#include <utility>

#include "base/char_class.hpp"
#include "base/punctuation.hpp"
#include "base/unicode.hpp"
#include "read/builder.hpp"
#include "read/html/page.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

/// Text this long is prose even without a stop, which Thai never has.
constexpr std::size_t long_passage_bytes = 150;
/// The share of an element's density that counts for its parent.
constexpr float density_decay = 0.6F;
/// The share of its density that an element keeps for each suspect around it.
constexpr float clutter_discount = 0.1F;
/// How many times more an ancestor must be worth, if what it adds is unlike the article, and if it
/// lies beyond what the page declares to be its content.
constexpr float gain_from_strangers = 1.3F;
constexpr float gain_beyond_content = 2;

enum class Quality : std::uint8_t { links, fragment, prose };

/// The longer side of "Headline | Site".
std::string_view without_site_name(std::string_view title) {
  constexpr std::string_view separator = " | ";
  const std::size_t at = title.find(separator);
  if (at == std::string_view::npos) return title;
  return 2 * at + separator.size() >= title.size() ? title.substr(0, at)
                                                   : title.substr(at + separator.size());
}

class Article {
 public:
  explicit Article(const Page& page)
      : page_(page), suspect_(page.elements.size()), branches_(page.elements.size()) {
    for (std::size_t at = 0; at < passage_count(); ++at) qualities_.push_back(judge(at));
    for (const std::size_t at : descendants())
      suspect_[at] = page.elements[at].role >= HtmlRole::clutter;
    frames_ = find_frames();
    const std::size_t core = densest_element();
    for (std::size_t at = core; at != 0; at = parent(at)) branches_[parent(at)] = at;
    acquit_wrappers(core);
    suspect_trailers();
    choose_passages(widen(core));
  }

  Document extract() const {
    DocumentBuilder builder;
    const std::optional<std::size_t> headline = find_headline();
    if (headline) builder.copy_block(page_.document, {block(*headline).span, Kind::title});
    for (const std::size_t at : chosen_) {
      if (!headline || text(at) != text(*headline)) builder.copy_block(page_.document, block(at));
    }
    const std::string& declared =
        page_.shared_title.empty() ? page_.window_title : page_.shared_title;
    if (headline || declared.empty()) return std::move(builder).finish();
    Document document = std::move(builder).take();
    document.title = without_site_name(declared);
    return document;
  }

 private:
  std::size_t passage_count() const { return page_.passages.size(); }
  const Block& block(std::size_t passage) const { return page_.document.blocks[passage]; }
  std::string_view text(std::size_t passage) const {
    return text_of(page_.document, block(passage));
  }
  std::size_t holder(std::size_t passage) const { return page_.passages[passage].element; }
  std::size_t parent(std::size_t element) const { return page_.elements[element].parent; }
  bool is_heading(std::size_t passage) const { return block(passage).kind == Kind::heading; }
  float unlinked_bytes(std::size_t passage) const {
    return static_cast<float>(text(passage).size() - page_.passages[passage].linked_bytes);
  }
  /// Every element but the root, parents first.
  std::ranges::iota_view<std::size_t, std::size_t> descendants() const {
    return {std::size_t{1}, page_.elements.size()};
  }

  Quality judge(std::size_t passage) const {
    const std::string_view words = text(passage);
    const bool is_sentence = is_closed(words);
    const float least_unlinked = is_sentence ? 0.15F : 0.5F;
    if (unlinked_bytes(passage) < least_unlinked * static_cast<float>(words.size()))
      return Quality::links;
    const bool is_prose =
        !is_heading(passage) && (is_sentence || words.size() >= long_passage_bytes);
    return is_prose ? Quality::prose : Quality::fragment;
  }

  /// Adds each element's value to its parent's, times `share`. Suspects keep theirs.
  void pass_up(std::vector<float>& values, float share) const {
    for (const std::size_t at : descendants() | std::views::reverse) {
      const bool is_division = page_.elements[at].display == Display::division;
      if (!suspect_[at]) values[parent(at)] += values[at] * (is_division ? share : 1);
    }
  }

  /// Whatever their names, the elements around a page's <h1> are likely to be its frame.
  std::vector<bool> find_frames() const {
    std::vector<bool> frames(page_.elements.size());
    for (const std::size_t at : descendants() | std::views::reverse) {
      if (frames[at] || page_.elements[at].is_h1) frames[parent(at)] = true;
    }
    return frames;
  }

  std::size_t densest_element() const {
    std::vector<float> density(page_.elements.size());
    for (std::size_t at = 0; at < passage_count(); ++at) {
      if (qualities_[at] == Quality::links) continue;
      density[holder(at)] += unlinked_bytes(at) * (qualities_[at] == Quality::prose ? 1 : 0.05F);
    }
    pass_up(density, density_decay);

    std::vector<float> trust(density.size(), 1);
    std::vector<bool> in_content(density.size());
    for (const std::size_t at : descendants()) {
      trust[at] = trust[parent(at)] * (suspect_[at] && !frames_[at] ? clutter_discount : 1);
      in_content[at] = in_content[parent(at)] || page_.elements[at].role == HtmlRole::content;
      density[at] *= trust[at] * (in_content[at] ? 2 : 1);
    }
    return std::ranges::max_element(density) - density.begin();
  }

  /// What holds the article is not clutter, nor is what has the same classes.
  void acquit_wrappers(std::size_t core) {
    absl::flat_hash_set<std::uint32_t> classes;
    for (std::size_t at = core; at != 0; at = parent(at)) {
      if (suspect_[at] && page_.elements[at].classes != 0)
        classes.insert(page_.elements[at].classes);
      suspect_[at] = false;
    }
    for (const std::size_t at : descendants()) {
      if (classes.contains(page_.elements[at].classes)) suspect_[at] = false;
    }
  }

  float worth(std::size_t passage) const {
    const auto size = static_cast<float>(text(passage).size());
    if (qualities_[passage] == Quality::prose) return unlinked_bytes(passage);
    if (qualities_[passage] == Quality::links) return -size;
    return is_loose(passage) ? -size / 2 : size / 4;
  }

  /// Text that no paragraph, item, cell or heading claims: labels, dates and counters, if short.
  bool is_loose(std::size_t passage) const {
    return block(passage).kind == Kind::paragraph &&
           page_.elements[holder(passage)].display == Display::division;
  }

  std::vector<float> element_worths() const {
    std::vector<float> worths(page_.elements.size());
    for (std::size_t at = 0; at < passage_count(); ++at) worths[holder(at)] += worth(at);
    pass_up(worths, 1);
    return worths;
  }

  /// Small boxes after the article that look like nothing before them: appeals, teasers, notices.
  void suspect_trailers() {
    const std::vector<float> worths = element_worths();
    absl::flat_hash_set<std::uint32_t> seen{0};
    absl::flat_hash_map<std::uint32_t, float> worth_of_kind;
    std::vector<std::size_t> trailers;
    for (const std::size_t at : descendants()) {
      const Page::Element& element = page_.elements[at];
      const std::size_t branch = branches_[parent(at)];
      if (branch == 0 || at <= branch || element.display != Display::division) {
        if (worths[at] > 0) seen.insert(element.classes);
      } else if (!seen.contains(element.classes)) {
        worth_of_kind[element.classes] += worths[at];
        trailers.push_back(at);
      }
    }
    for (const std::size_t at : trailers) {
      const float article = worths[branches_[parent(at)]];
      const float added = worth_of_kind[page_.elements[at].classes];
      if (added > 0 && article + added < gain_from_strangers * article) suspect_[at] = true;
    }
  }

  /// The ancestors that carry the article on: in paragraphs, in sections like its own, or between
  /// it and its headline.
  std::vector<bool> find_continuations(const std::vector<float>& worths) const {
    std::vector<bool> continues(worths.size());
    for (const std::size_t at : descendants()) {
      const std::size_t branch = branches_[parent(at)];
      if (branch == 0 || branch == at || suspect_[at] || worths[at] <= 0) continue;
      const Page::Element& element = page_.elements[at];
      if (element.display != Display::division ||
          element.classes == page_.elements[branch].classes ||
          (frames_[parent(at)] && !frames_[branch]))
        continues[parent(at)] = true;
    }
    return continues;
  }

  std::size_t widen(std::size_t core) const {
    const std::vector<float> worths = element_worths();
    const std::vector<bool> continues = find_continuations(worths);
    std::size_t best = core;
    bool beyond_content = false;
    for (std::size_t at = core; at != 0;) {
      beyond_content |= page_.elements[at].role == HtmlRole::content;
      at = parent(at);
      const bool belongs = continues[at] || page_.elements[at].role == HtmlRole::content;
      const float gain = beyond_content ? gain_beyond_content : belongs ? 1 : gain_from_strangers;
      if (worths[at] > gain * worths[best]) best = at;
    }
    return best;
  }

  void choose_passages(std::size_t root) {
    std::vector<bool> inside(page_.elements.size());
    inside[root] = true;
    for (std::size_t at = root + 1; at < inside.size(); ++at)
      inside[at] = inside[parent(at)] && !suspect_[at];
    for (std::size_t at = 0; at < passage_count(); ++at) {
      if (inside[holder(at)]) chosen_.push_back(at);
    }
    // A page without prose, such as a poem or a list of links, is all that it has.
    const auto is_prose = [&](std::size_t at) { return qualities_[at] == Quality::prose; };
    if (std::ranges::none_of(chosen_, is_prose)) return;
    std::erase_if(chosen_, [&](std::size_t at) { return is_noise(at); });
    while (is_heading(chosen_.back())) chosen_.pop_back();
  }

  bool is_noise(std::size_t passage) const {
    if (qualities_[passage] == Quality::prose) return false;
    if (qualities_[passage] == Quality::links) return !is_heading(passage) || leads_away(passage);
    if (is_heading(passage)) return false;
    return is_loose(passage) && !text(passage).ends_with(':');
  }

  /// Manuals link their headings to themselves. A teaser's heading is followed by more links.
  bool leads_away(std::size_t heading) const {
    return heading + 1 == passage_count() || qualities_[heading + 1] != Quality::prose;
  }

  /// How surely a passage is the headline: 0 if it is not.
  int headline_rank(std::size_t passage) const {
    const std::string_view words = text(passage);
    const auto fills = [&](std::string_view title) {
      return words.size() <= title.size() && 3 * words.size() >= title.size() &&
             (title.starts_with(words) || title.ends_with(words));
    };
    const bool declared = fills(page_.shared_title) || fills(page_.window_title);
    const bool is_h1 = page_.elements[holder(passage)].is_h1;
    if (qualities_[passage] == Quality::links && !(declared && is_heading(passage))) return 0;
    // An <h1> that nothing confirms, far from an article with a heading of its own, names the site.
    if (!declared && !chosen_.empty() && passage < chosen_[0] && is_heading(chosen_[0])) return 0;
    return (declared && is_heading(passage) ? 2 : 0) + (is_h1 ? 2 : 0) +
           (declared && qualities_[passage] == Quality::fragment ? 1 : 0);
  }

  /// The surest candidate above the article's prose, and the nearest among equals.
  std::optional<std::size_t> find_headline() const {
    const auto body = std::ranges::find_if(
        chosen_, [&](std::size_t at) { return qualities_[at] == Quality::prose; });
    const std::size_t body_start = body == chosen_.end() ? passage_count() : *body;
    std::optional<std::size_t> headline;
    int best = 1;
    for (std::size_t at = 0; at < passage_count(); ++at) {
      const int rank = headline_rank(at);
      // Further down, it takes a heading that the page's title confirms.
      if (at < body_start ? rank >= best : rank > std::max(best, 2)) {
        headline = at;
        best = rank;
      }
    }
    return headline;
  }

  const Page& page_;
  std::vector<Quality> qualities_;
  std::vector<bool> suspect_;
  std::vector<bool> frames_;
  /// For each ancestor of the densest element, its child on the way there; 0 for the others.
  std::vector<std::uint32_t> branches_;
  std::vector<std::size_t> chosen_;
};

}  // namespace

Document extract_article(const Page& page) { return Article(page).extract(); }

}  // namespace zubda
