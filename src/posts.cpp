#include "zubda/posts.hpp"

#include <algorithm>
#include <limits>

#include "base/parse.hpp"
#include "group/topics.hpp"
#include "methods/model.hpp"
#include "methods/posts/adverts.hpp"
#include "methods/posts/feed.hpp"
#include "methods/posts/retweets.hpp"
#include "select/compose.hpp"
#include "select/digest.hpp"
#include "select/typical.hpp"

namespace zubda {
namespace {

bool wants_default_model(const Options& options) {
  return !options.model && (options.method.empty() || ascii_lower(options.method) == "auto");
}

Options options_for_posts(Options options) {
  if (options.by == GroupBy::section || options.by == GroupBy::document) {
    throw UsageError("posts can be grouped only by topic");
  }
  if (!options.budget.is_set()) options.budget.sentences = default_post_count;
  if (!wants_default_model(options)) return options;
  static const Model default_model = built_in_model("posts");
  options.method = default_model.method();
  options.model = default_model;
  // A batch may hold documents too, and settings for the method that summarizes those.
  const Method& for_posts = find_method(options.method);
  for (const Setting& setting : method_table().front()->settings) {
    if (std::ranges::count(for_posts.settings, setting.name, &Setting::name) == 0) {
      options.settings.erase(std::string(setting.name));
    }
  }
  return options;
}

/// A method or a model that was asked for has its own taste in adverts.
std::vector<float> worths_of(const Analysis& posts, const Plan& plan, const Options& options) {
  std::vector<float> worths = wants_default_model(options)
                                  ? advert_factors(posts, plan.stemming())
                                  : std::vector<float>(posts.sentences.size(), 1);
  for (const std::uint32_t post : find_superseded(posts)) worths[post] = 0;
  return worths;
}

/// For each chosen post, how many of the others are copies of it.
std::vector<std::size_t> count_copies(const Selection& selection) {
  const Analysis& analysis = selection.analysis();
  RepeatIndex index(analysis);
  std::vector<bool> is_chosen(analysis.sentences.size());
  for (const std::uint32_t post : selection.chosen()) {
    index.add(post);
    is_chosen[post] = true;
  }
  std::vector<std::size_t> copies(analysis.sentences.size());
  for (std::size_t post = 0; post < copies.size(); ++post) {
    if (is_chosen[post]) continue;
    if (const std::optional<std::size_t> original = index.find(post)) ++copies[*original];
  }
  return copies;
}

/// A query or a greedy method may take a post before one that scores higher. Falling scores are
/// the ranking, so none may be above one of its theme that was taken earlier.
std::vector<double> falling_scores(const Selection& selection, const Grouping& themes) {
  std::vector<double> scores(selection.scores().begin(), selection.scores().end());
  std::vector<double> ceilings(themes.groups.size() + 1, std::numeric_limits<double>::infinity());
  for (const std::uint32_t post : selection.chosen()) {
    double& ceiling = ceilings[themes.groups.empty() ? 0 : themes.group_of[post]];
    scores[post] = ceiling = std::min(ceiling, scores[post]);
  }
  return scores;
}

/// A theme is shown by its typical posts, unless a method was asked for.
void choose_by_theme(Selection& selection, const Grouping& themes, const Plan& plan,
                     const Feed& feed, bool wants_typical) {
  choose_digest(selection, themes, [&](Selection& part, std::span<const std::uint32_t> indices) {
    if (wants_typical) return take_typical(part);
    std::vector<Post> posts;
    for (const std::uint32_t index : indices) posts.push_back(feed.posts()[index]);
    plan.choose(part, posts);
  });
}

}  // namespace

Summary summarize_posts(std::span<const Post> posts, const Options& options) {
  const Options resolved = options_for_posts(options);
  const Plan plan(resolved, Unit::whole_document);
  const Feed feed(posts, plan);
  const Grouping themes =
      options.by == GroupBy::topic ? group_by_topic(feed.analysis(), options) : Grouping();
  Selection selection = plan.start(feed.analysis(), worths_of(feed.analysis(), plan, options));
  if (themes.groups.empty() || selection.has_answers()) {
    plan.choose(selection, feed.posts());
  } else {
    choose_by_theme(selection, themes, plan, feed, wants_default_model(options));
  }
  Summary summary = compose(selection, resolved, themes);
  const std::vector<std::size_t> copies = count_copies(selection);
  const std::vector<double> scores = falling_scores(selection, themes);
  for (SummarySentence& post : summary.sentences) {
    if (post.selected) post.copies = copies[post.document];
    post.score = scores[post.document];
    post.document = feed.original_index(post.document);
  }
  for (Group& theme : summary.groups) {
    for (std::size_t& member : theme.members) member = feed.original_index(member);
    std::ranges::sort(theme.members);
  }
  std::ranges::stable_sort(summary.sentences, {}, [](const SummarySentence& post) {
    return std::pair(post.group, -post.score);
  });
  return summary;
}

void validate_for_posts(const Options& options) {
  const Options resolved = options_for_posts(options);
  const Plan plan(resolved, Unit::whole_document);
}

}  // namespace zubda
