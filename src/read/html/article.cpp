// Finds the article among a page's passages. Names and places only make an element a suspect, and
// the prose decides. ArticleFinder::find() lists the passes in their order.

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <ranges>
#include <utility>

#include "read/html/page.hpp"
#include "read/html/passages.hpp"

namespace zubda {
namespace {

using Quality = PagePassages::Quality;

/// The share of an element's density that counts for the container around it.
constexpr float density_decay = 0.6F;

/// What is left of the density inside a weak and a strong suspect.
constexpr float weak_discount = 0.3F;
constexpr float strong_discount = 0.1F;
/// For lying in declared content, and again if that holds the headline.
constexpr float content_bonus = 2;
/// How many times more an ancestor must be worth, if what it adds is unlike the article, and if it
/// lies beyond what the page declares to be its content.
constexpr float min_gain_from_unlike = 1.3F;
constexpr float min_gain_beyond_content = 2;
/// In bytes. An <article> worth less may be only the headline's box.
constexpr float least_article_worth = 300;

enum class Suspicion : std::uint8_t { none, weak, strong };

class ArticleFinder {
 public:
  ArticleFinder(const Page& page, const PagePassages& passages)
      : page_(page),
        passages_(passages),
        suspicions_(page.elements.size()),
        frames_(page.elements.size()),
        towards_core_(page.elements.size()) {}

  std::vector<std::size_t> find() && {
    // Where the article is not likely to be.
    suspect_by_names();
    find_frames();
    suspect_by_headline();
    // Where it is: the core has the densest prose.
    const std::size_t core = densest_element();
    for (std::size_t at = core; at != 0; at = parent(at)) towards_core_[parent(at)] = at;
    // What the core shows of the other elements.
    clear_wrappers(core);
    clear_plain_prose(core);
    suspect_trailers();
    // How far the article reaches, and what in it is noise.
    return without_noise(passages_inside(widen(core)));
  }

 private:
  const Page::Element& element(std::size_t at) const { return page_.elements[at]; }
  std::size_t parent(std::size_t at) const { return element(at).parent; }
  bool is_suspect(std::size_t at) const { return suspicions_[at] != Suspicion::none; }
  /// Every element but the root, parents first.
  std::ranges::iota_view<std::size_t, std::size_t> descendants() const {
    return {std::size_t{1}, page_.elements.size()};
  }

  /// Adds each element's value to its parent's: `share` of a container's, and none of a suspect's.
  void pass_up(std::vector<float>& values, float share) const {
    for (const std::size_t at : descendants() | std::views::reverse) {
      if (!is_suspect(at))
        values[parent(at)] += values[at] * (is_container(element(at).display) ? share : 1);
    }
  }

  std::vector<float> element_worths() const {
    std::vector<float> worths(page_.elements.size());
    for (std::size_t at = 0; at < passages_.size(); ++at)
      worths[passages_.holder(at)] += passages_.worth(at);
    pass_up(worths, 1);
    return worths;
  }

  void suspect_by_names() {
    for (const std::size_t at : descendants()) {
      if (element(at).role == HtmlRole::doubtful) suspicions_[at] = Suspicion::weak;
      if (element(at).role >= HtmlRole::clutter) suspicions_[at] = Suspicion::strong;
    }
  }

  /// Whatever their names, the elements around a page's <h1> are likely to frame its article.
  void find_frames() {
    for (const std::size_t at : descendants() | std::views::reverse) {
      if (frames_[at] || element(at).is_h1) frames_[parent(at)] = true;
    }
  }

  /// Suspects the boxes above the headline, and the articles beside its own.
  void suspect_by_headline() {
    const std::optional<std::size_t> headline = passages_.find_sure_headline();
    if (!headline) return;
    headline_ = passages_.holder(*headline);
    std::vector<bool> around(page_.elements.size());
    around[0] = true;
    for (std::size_t at = headline_; at != 0; at = parent(at)) {
      around[at] = true;
      if (own_content_ == 0 && element(at).role == HtmlRole::content) own_content_ = at;
    }
    const bool has_own_article =
        element(own_content_).is_article && element_worths()[own_content_] >= least_article_worth;
    std::vector<bool> in_own(page_.elements.size());
    for (const std::size_t at : descendants()) {
      in_own[at] = at == own_content_ || in_own[parent(at)];
      if (around[at] || in_own[at] || is_suspect(at)) continue;
      if (has_own_article && element(at).is_article) {
        suspicions_[at] = Suspicion::strong;
      } else if (at < headline_ && around[parent(at)] && is_container(element(at).display)) {
        suspicions_[at] = Suspicion::weak;
      }
    }
  }

  std::size_t densest_element() const {
    std::vector<float> density(page_.elements.size());
    for (std::size_t at = 0; at < passages_.size(); ++at)
      density[passages_.holder(at)] += passages_.density(at);
    pass_up(density, density_decay);

    // Weak suspicions do not add up: one word of a layout recurs at every level of it.
    struct Setting {
      float strong = 1;
      float weak = 1;
      float bonus = 1;
    };
    std::vector<Setting> settings(density.size());
    for (const std::size_t at : descendants()) {
      Setting& setting = settings[at] = settings[parent(at)];
      if (!frames_[at] && suspicions_[at] == Suspicion::strong) setting.strong *= strong_discount;
      if (!frames_[at] && suspicions_[at] == Suspicion::weak) setting.weak = weak_discount;
      if (element(at).role == HtmlRole::content)
        setting.bonus = std::max(setting.bonus, content_bonus);
      if (at == own_content_) setting.bonus *= content_bonus;
      density[at] *= setting.strong * setting.weak * setting.bonus;
    }
    return std::ranges::max_element(density) - density.begin();
  }

  /// What holds the article is no suspect, nor is what has the same classes.
  void clear_wrappers(std::size_t core) {
    absl::flat_hash_set<std::uint32_t> classes;
    for (std::size_t at = core; at != 0; at = parent(at)) {
      if (is_suspect(at) && element(at).classes != 0) classes.insert(element(at).classes);
      suspicions_[at] = Suspicion::none;
    }
    for (const std::size_t at : descendants()) {
      if (classes.contains(element(at).classes)) suspicions_[at] = Suspicion::none;
    }
  }

  /// From the headline to the core's end, a weak suspect that leads nowhere else is part of the
  /// text.
  void clear_plain_prose(std::size_t core) {
    std::vector<bool> has_prose(page_.elements.size());
    std::vector<bool> has_noise(page_.elements.size());
    for (std::size_t at = 0; at < passages_.size(); ++at) {
      if (passages_.is_prose(at)) has_prose[passages_.holder(at)] = true;
      if (passages_.worth(at) < 0) has_noise[passages_.holder(at)] = true;
    }
    std::size_t end = core + 1;
    while (end < page_.elements.size() && parent(end) >= core) ++end;
    const std::size_t start = headline_ != 0 ? std::min(headline_, core) : core;
    for (const std::size_t at : descendants() | std::views::reverse) {
      if (has_prose[at] && !has_noise[at] && suspicions_[at] == Suspicion::weak && at > start &&
          at < end)
        suspicions_[at] = Suspicion::none;
      if (has_prose[at] && !is_suspect(at)) has_prose[parent(at)] = true;
      if (has_noise[at]) has_noise[parent(at)] = true;
    }
  }

  /// Small boxes after the article that look like nothing before them: appeals, teasers, notices.
  void suspect_trailers() {
    const std::vector<float> worths = element_worths();
    absl::flat_hash_set<std::uint32_t> seen{0};
    absl::flat_hash_map<std::uint32_t, float> worth_of_kind;
    std::vector<std::size_t> trailers;
    for (const std::size_t at : descendants()) {
      const std::size_t branch = towards_core_[parent(at)];
      if (branch == 0 || at <= branch || !is_container(element(at).display)) {
        if (worths[at] > 0) seen.insert(element(at).classes);
      } else if (!seen.contains(element(at).classes)) {
        worth_of_kind[element(at).classes] += worths[at];
        trailers.push_back(at);
      }
    }
    for (const std::size_t at : trailers) {
      const float article = worths[towards_core_[parent(at)]];
      const float added = worth_of_kind[element(at).classes];
      if (added > 0 && article + added < min_gain_from_unlike * article)
        suspicions_[at] = Suspicion::weak;
    }
  }

  /// The ancestors that carry the article on: in text or paragraphs, in sections like its own, or
  /// between it and its headline.
  std::vector<bool> find_continuations(const std::vector<float>& worths) const {
    std::vector<bool> continues(worths.size());
    for (std::size_t at = 0; at < passages_.size(); ++at) {
      if (passages_.is_prose(at)) continues[passages_.holder(at)] = true;
    }
    for (const std::size_t at : descendants()) {
      const std::size_t branch = towards_core_[parent(at)];
      if (branch == 0 || branch == at || is_suspect(at) || worths[at] <= 0) continue;
      if (!is_container(element(at).display) || element(at).classes == element(branch).classes ||
          (frames_[parent(at)] && !frames_[branch]))
        continues[parent(at)] = true;
    }
    return continues;
  }

  /// The ancestor of the core that gains most prose for least noise.
  std::size_t widen(std::size_t core) const {
    const std::vector<float> worths = element_worths();
    const std::vector<bool> continues = find_continuations(worths);
    std::size_t best = core;
    bool beyond_content = false;
    for (std::size_t at = core; at != 0;) {
      beyond_content |= element(at).role == HtmlRole::content;
      at = parent(at);
      const bool belongs = continues[at] || element(at).role == HtmlRole::content;
      const float gain = beyond_content ? min_gain_beyond_content
                         : belongs      ? 1
                                        : min_gain_from_unlike;
      if (worths[at] > gain * worths[best]) best = at;
    }
    return best;
  }

  std::vector<std::size_t> passages_inside(std::size_t root) const {
    std::vector<bool> inside(page_.elements.size());
    inside[root] = true;
    for (std::size_t at = root + 1; at < inside.size(); ++at)
      inside[at] = inside[parent(at)] && !is_suspect(at);
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < passages_.size(); ++at) {
      if (inside[passages_.holder(at)] && !page_.passages[at].asks_for_scripts) found.push_back(at);
    }
    return found;
  }

  std::vector<std::size_t> without_noise(std::vector<std::size_t> article) const {
    const auto is_prose = [&](std::size_t at) { return passages_.is_prose(at); };
    const auto count = [&](auto test) { return std::ranges::count_if(article, test); };
    const bool stops_are_rare =
        count([&](std::size_t at) { return passages_.is_statement(at); }) > count(is_prose);
    const auto first_prose = std::ranges::find_if(article, is_prose);
    // A page without prose, such as a poem or a list of links, is all that it has.
    if (first_prose == article.end()) return article;
    const std::size_t first = *first_prose;
    const std::size_t last = *std::ranges::find_if(article | std::views::reverse, is_prose);
    // Where paragraphs are <div>s or lines, a fragment in the same sort of place is one too.
    const auto place = [&](std::size_t at) {
      const Page::Element& holder = element(passages_.holder(at));
      return std::pair(holder.parent, holder.classes);
    };
    absl::flat_hash_set<std::pair<std::uint32_t, std::uint32_t>> prose_places;
    for (const std::size_t at : article) {
      if (is_prose(at) && passages_.is_loose(at)) prose_places.insert(place(at));
    }
    std::erase_if(article, [&](std::size_t at) {
      if (passages_.quality(at) == Quality::links)
        return !passages_.is_heading(at) || leads_away(at);
      if (is_prose(at) || !passages_.is_loose(at) || passages_.text(at).ends_with(':'))
        return false;
      const bool is_statement = passages_.is_statement(at);
      const bool is_amid_prose = stops_are_rare || (at > first && at < last);
      const bool is_like_prose = prose_places.contains(place(at));
      return !(is_amid_prose ? is_statement || is_like_prose : is_statement && is_like_prose);
    });
    while (passages_.is_heading(article.back())) article.pop_back();
    return article;
  }

  /// Manuals link their headings to themselves. A teaser's heading is followed by more links.
  bool leads_away(std::size_t heading) const {
    return heading + 1 == passages_.size() || !passages_.is_prose(heading + 1);
  }

  const Page& page_;
  const PagePassages& passages_;
  std::vector<Suspicion> suspicions_;
  std::vector<bool> frames_;
  /// The elements of the sure headline and of the declared content around it; 0 for none.
  std::size_t headline_ = 0;
  std::size_t own_content_ = 0;
  /// For each ancestor of the core, its child on the way there; 0 for the others.
  std::vector<std::uint32_t> towards_core_;
};

/// The longer side of "Headline | Site".
std::string_view without_site_name(std::string_view title) {
  constexpr std::string_view separator = " | ";
  const std::size_t at = title.find(separator);
  if (at == std::string_view::npos) return title;
  return 2 * at + separator.size() >= title.size() ? title.substr(0, at)
                                                   : title.substr(at + separator.size());
}

}  // namespace

Document extract_article(const Page& page) {
  const PagePassages passages(page);
  const std::vector<std::size_t> article = ArticleFinder(page, passages).find();
  const std::optional<std::size_t> headline = passages.find_headline(article);
  DocumentBuilder builder;
  if (headline)
    builder.copy_block(page.document, {passages.block(*headline).span, Block::Kind::title});
  for (const std::size_t at : article) {
    if (!headline || passages.text(at) != passages.text(*headline))
      builder.copy_block(page.document, passages.block(at));
  }
  const std::string& declared = page.shared_title.empty() ? page.window_title : page.shared_title;
  if (headline || declared.empty()) return std::move(builder).finish();
  Document document = std::move(builder).take();
  document.title = without_site_name(declared);
  return document;
}

}  // namespace zubda
