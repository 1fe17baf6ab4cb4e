#include "group/topics.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <numeric>

#include "group/across_languages.hpp"
#include "group/one_subject.hpp"
#include "group/stories.hpp"
#include "group/themes.hpp"
#include "group/topic_labels.hpp"

namespace zubda {
namespace {

std::size_t size_of(const Group& topic) { return topic.members.size(); }

/// Takes the topics with their most typical members first.
Grouping grouping_of(const Analysis& analysis, std::vector<Group> topics) {
  std::ranges::stable_sort(topics, std::greater(), size_of);
  if (analysis.unit == Unit::sentence) {
    label_stories(analysis, topics);
  } else {
    label_themes(analysis, topics);
  }
  std::vector<std::uint32_t> topic_of(analysis.documents.size());
  for (std::uint32_t t = 0; t < topics.size(); ++t) {
    std::ranges::sort(topics[t].members);
    for (const std::size_t member : topics[t].members) topic_of[member] = t;
  }
  Grouping grouping{.by = GroupBy::topic, .groups = std::move(topics)};
  grouping.group_of.reserve(analysis.sentences.size());
  for (const Sentence& sentence : analysis.sentences) {
    grouping.group_of.push_back(topic_of[sentence.document]);
  }
  return grouping;
}

/// Each thread in the order of its messages, since the first names its subject.
std::vector<Group> threads_of(const Analysis& analysis) {
  std::vector<Group> threads;
  absl::flat_hash_map<std::string_view, std::size_t> numbers;
  for (std::size_t d = 0; d < analysis.documents.size(); ++d) {
    const std::string& thread = analysis.documents[d].thread;
    if (thread.empty() || analysis.sentences_in(d) == 0) continue;
    const auto [number, is_new] = numbers.try_emplace(thread, threads.size());
    if (is_new) threads.emplace_back();
    threads[number->second].members.push_back(d);
  }
  return threads;
}

Grouping group_documents(const Analysis& analysis, const Options& options, bool only_if_several) {
  std::vector<Group> topics = threads_of(analysis);
  std::vector<std::uint32_t> loose;
  for (std::uint32_t d = 0; d < analysis.documents.size(); ++d) {
    if (analysis.documents[d].thread.empty() && analysis.sentences_in(d) > 0) loose.push_back(d);
  }
  if (!loose.empty()) {
    const Openings openings(analysis, loose);
    Stories stories = find_stories(openings);
    if (options.meaning)
      stories.clustering = join_across_languages(analysis, loose, stories, options);
    if (only_if_several && topics.empty() && have_one_subject(openings, stories.clustering)) {
      return {};
    }
    std::vector<std::vector<std::uint32_t>> clusters = stories.by_centrality();
    // Of two stories of one size, the one whose documents agree more comes first.
    std::ranges::stable_sort(clusters, std::greater(),
                             [&](const auto& rows) { return stories.centrality[rows.back()]; });
    for (const std::vector<std::uint32_t>& rows : clusters) {
      Group& story = topics.emplace_back();
      for (const std::uint32_t row : rows) story.members.push_back(loose[row]);
    }
  }
  if (only_if_several && topics.size() == 1) return {};
  return grouping_of(analysis, std::move(topics));
}

}  // namespace

Grouping group_by_topic(const Analysis& analysis, const Options& options) {
  if (analysis.unit == Unit::sentence) return group_documents(analysis, options, false);
  std::vector<Group> themes;
  for (const std::vector<std::uint32_t>& posts : find_themes(analysis, options).members()) {
    themes.push_back({.members = {posts.begin(), posts.end()}});
  }
  return grouping_of(analysis, std::move(themes));
}

Grouping group_if_several_stories(const Analysis& analysis, const Options& options) {
  return analysis.documents.size() == 1 ? Grouping() : group_documents(analysis, options, true);
}

}  // namespace zubda
