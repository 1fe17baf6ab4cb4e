#include "select/digest.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace zubda {
namespace {

using Indices = std::vector<std::uint32_t>;

/// A document with this share of its text in longer ones of its story is a copy.
constexpr double copied_share = 0.85;
/// A theme is large with this share of the posts, and a story with two documents.
constexpr double large_theme_share = 0.01;
/// Where single documents cannot all be told, they get this much at least of what the large
/// stories' gists leave.
constexpr double least_share_of_singles = 0.5;
/// A language is sure of this much of its proportional share of the stories told.
constexpr double language_guarantee = 0.5;
/// Where not all stories can be told, a gist may be this many typical sentences long.
constexpr double longest_gist = 1.5;

struct Story {
  Indices sentences{};
  /// Its members, less the copies.
  double size = 0;
  std::uint32_t gist = 0;
};

Story story_of(const Selection& whole, const Group& topic) {
  const Analysis& analysis = whole.analysis();
  const auto sentences_of = [&](std::size_t d) {
    return std::views::iota(analysis.document_starts[d], analysis.document_starts[d + 1]);
  };
  std::vector<std::size_t> members = topic.members;
  const bool may_have_copies = analysis.unit == Unit::sentence;
  if (may_have_copies) {
    std::ranges::stable_sort(members, std::greater(),
                             [&](std::size_t d) { return analysis.documents[d].text.size(); });
  }
  Story story;
  absl::flat_hash_set<std::string_view> seen;
  for (const std::size_t member : members) {
    double bytes = 0;
    double copied = 0;
    for (const std::uint32_t s : sentences_of(member)) {
      const std::string_view text = analysis.text_of(s);
      bytes += static_cast<double>(text.size());
      copied += may_have_copies && seen.contains(text) ? static_cast<double>(text.size()) : 0;
    }
    if (copied >= copied_share * bytes) continue;
    ++story.size;
    for (const std::uint32_t s : sentences_of(member)) {
      if (may_have_copies) seen.insert(analysis.text_of(s));
      if (!whole.is_barred(s)) story.sentences.push_back(s);
    }
  }
  std::ranges::sort(story.sentences);
  return story;
}

/// By topic: whether it must be told so that its language has its part of `capacity` stories.
std::vector<bool> owed_to_languages(const Analysis& analysis, std::span<const Group> topics,
                                    double capacity) {
  absl::flat_hash_map<const Language*, double> owed;
  const double each =
      language_guarantee * capacity / static_cast<double>(analysis.languages.size());
  for (const Language* language : analysis.languages) owed[language] += each;
  std::vector<bool> is_owed(topics.size());
  for (std::size_t t = 0; owed.size() > 1 && t < topics.size(); ++t) {
    absl::flat_hash_set<const Language*> languages;
    for (const std::size_t member : topics[t].members) languages.insert(analysis.languages[member]);
    for (const Language* language : languages) {
      if (owed[language] >= language_guarantee / 2) is_owed[t] = true;
      --owed[language];
    }
  }
  return is_owed;
}

/// The topics that are to be told, the most pressing first.
Indices topics_to_tell(const Analysis& analysis, std::span<const Group> topics, double capacity) {
  const bool of_posts = analysis.unit == Unit::whole_document;
  const auto items = static_cast<double>(analysis.documents.size());
  const double least_large = std::max(2.0, of_posts ? large_theme_share * items : 0);
  const std::vector<bool> is_owed = owed_to_languages(analysis, topics, capacity);
  Indices pressing;
  Indices small;
  double small_share = 0;
  for (std::uint32_t t = 0; t < topics.size(); ++t) {
    const auto size = static_cast<double>(topics[t].members.size());
    if (size >= least_large || is_owed[t]) {
      pressing.push_back(t);
    } else {
      small.push_back(t);
      small_share += size / items;
    }
  }
  std::ranges::stable_partition(pressing, [&](std::uint32_t t) { return is_owed[t]; });
  const double left = std::max(0.0, capacity - static_cast<double>(pressing.size()));
  if (of_posts || static_cast<double>(small.size()) > left) {
    const double share = std::max(small_share, of_posts ? 0 : least_share_of_singles);
    small.resize(std::min<std::size_t>(small.size(), std::llround(share * left)));
  }
  pressing.insert(pressing.end(), small.begin(), small.end());
  return pressing;
}

}  // namespace

void choose_digest(Selection& whole, const Grouping& topics, const Chooser& choose) {
  const double capacity = std::max(1.0, whole.room().expected_sentences());
  const Indices to_tell = topics_to_tell(whole.analysis(), topics.groups, capacity);

  // The gists are only planned, since a story with more room may be told better without its gist.
  Room spare = whole.room();
  double spare_share = 1;
  std::vector<Story> stories;
  for (std::size_t t = 0; t < to_tell.size() && !spare.is_used_up(); ++t) {
    const double typical_left = spare_share * capacity;
    if (t > 0 && typical_left < 1 / longest_gist) break;
    Story story = story_of(whole, topics.groups[to_tell[t]]);
    if (story.sentences.empty()) continue;
    const auto waiting = static_cast<double>(to_tell.size() - t);
    const double fair = waiting <= typical_left + 1 ? 1 / waiting : longest_gist / typical_left;
    for (const double fraction : {fair, 1.0}) {
      Budget budget = spare.portion(std::min(1.0, fraction));
      budget.sentences = 1;
      const Indices proposed = propose_among(whole, story.sentences, budget, choose);
      if (proposed.empty()) continue;
      story.gist = proposed.front();
      spare.take(proposed.front());
      spare_share -= spare.share(proposed.front());
      stories.push_back(std::move(story));
      break;
    }
  }

  // The smallest go first, so that what they cannot use is left to the largest.
  std::ranges::stable_sort(stories, std::greater(), &Story::size);
  double sizes_left = 0;
  for (const Story& story : stories) sizes_left += story.size;
  for (const Story& story : stories | std::views::reverse) {
    const std::uint32_t gist = story.gist;
    const double extra = std::max(0.0, spare_share) * story.size / sizes_left;
    sizes_left -= story.size;
    spare.give_back(gist);
    spare_share += spare.share(gist);
    Indices wanted = {gist};
    if (extra * capacity >= 1 / longest_gist) {
      const Budget budget = spare.portion(std::min(1.0, (spare.share(gist) + extra) / spare_share));
      const Indices fuller = propose_among(whole, story.sentences, budget, choose);
      if (!fuller.empty()) wanted = fuller;
    }
    for (const std::uint32_t s : wanted) {
      if (!spare.fits(s) || !whole.try_take(s)) continue;
      spare.take(s);
      spare_share -= spare.share(s);
    }
  }
  // A count of sentences is to be met, even where a topic had too few.
  if (whole.room().counts_only_sentences() || whole.chosen().empty()) whole.take_by_scores();
}

}  // namespace zubda
