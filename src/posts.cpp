#include "zubda/posts.hpp"

#include <algorithm>
#include <limits>

#include "base/parse.hpp"
#include "methods/model.hpp"
#include "methods/tweets/feed.hpp"
#include "select/compose.hpp"

namespace zubda {
namespace {

bool wants_default_model(const Options& options) {
  return !options.model && (options.method.empty() || ascii_lower(options.method) == "auto");
}

Options options_for_posts(Options options) {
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
/// the ranking, so none may be above one that was taken earlier.
std::vector<double> falling_scores(const Selection& selection) {
  std::vector<double> scores(selection.scores().begin(), selection.scores().end());
  double ceiling = std::numeric_limits<double>::infinity();
  for (const std::uint32_t post : selection.chosen()) {
    scores[post] = ceiling = std::min(ceiling, scores[post]);
  }
  return scores;
}

}  // namespace

Summary summarize_posts(std::span<const Post> posts, const Options& options) {
  const Options resolved = options_for_posts(options);
  const Plan plan(resolved, Unit::whole_document);
  const Feed feed(posts, plan);
  const Selection selection = plan.select(feed.analysis(), feed.posts());
  Summary summary = compose(selection, resolved);
  const std::vector<std::size_t> copies = count_copies(selection);
  const std::vector<double> scores = falling_scores(selection);
  for (SummarySentence& post : summary.sentences) {
    if (post.selected) post.copies = copies[post.document];
    post.score = scores[post.document];
    post.document = feed.original_index(post.document);
  }
  std::ranges::stable_sort(summary.sentences, std::greater(), &SummarySentence::score);
  return summary;
}

void validate_for_posts(const Options& options) {
  const Options resolved = options_for_posts(options);
  const Plan plan(resolved, Unit::whole_document);
}

}  // namespace zubda
