// El-Fishawy, Hamouda, Attiya and Atef (2014), "Arabic summarization in Twitter social network".

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "features/social.hpp"
#include "methods/method.hpp"
#include "methods/model.hpp"
#include "methods/tweets/ranker.hpp"
#include "methods/tweets/variety.hpp"
#include "select/copies.hpp"

namespace zubda {
namespace {

constexpr std::array settings = {
    Setting::choice("similarity", "dice|cosine|order", "How posts are compared to find rewordings"),
    Setting::number("threshold", "0.8", 0, 1,
                    "The similarity at which a post rewords a better one"),
    Setting::number("variety", "0", 0, 10,
                    "How much the first posts gain for telling something new"),
    Setting::number("match", "0.8", 0.7, 1, "The cross-correlation at which two words are one"),
    Setting::count("min_words", "3", 0, 100, "Posts with fewer content words come last"),
    Setting::choice("features", "paper|extended", "Training: the paper's, or the default model's"),
    Setting::count("trees", "1", 1, 100, "Training: how many trees are averaged (extended: 48)"),
    Setting::count("min_split", "4", 4, 1e6,
                   "Training: the fewest posts that a tree splits (extended: 2500)"),
    Setting::choice("prune", "yes|no", "Training: whether trees are pruned"),
    Setting::choice("smooth", "yes|no", "Training: whether leaves are blended with their parents"),
};

double given_or(const Settings& given, std::string_view name, double otherwise) {
  return given.is_given(name) ? given.number(name) : otherwise;
}

const Ranker& ranker_of(const Task& task) {
  if (task.model != nullptr) return static_cast<const Ranker&>(*task.model);
  static const Model built_in = built_in_model("tweets");
  return static_cast<const Ranker&>(built_in.parameters());
}

Similarity::Kind similarity_of(const Settings& given) {
  const auto* const name = std::ranges::find(Similarity::names, given.text("similarity"));
  return static_cast<Similarity::Kind>(name - Similarity::names.begin());
}

Column by_sentence(const Topic& topic, const Column& by_row, double for_near_empty) {
  Column values(topic.analysis.sentences.size(), for_near_empty);
  for (std::size_t row = 0; row < by_row.size(); ++row)
    values[topic.words.sentence_of(row)] = by_row[row];
  return values;
}

/// A reader wants the source, so a retweet that leads its copies changes places with the most
/// retweeted of them that is no retweet itself.
void promote_sources(const Topic& topic, Column& scores, std::vector<std::uint32_t>& originals) {
  const auto is_retweet = [&](std::size_t row) {
    return style_of(topic.text_of(row)).is_retweet > 0;
  };
  std::vector<std::uint32_t> sources = originals;
  for (std::uint32_t row = 0; row < originals.size(); ++row) {
    const std::uint32_t leader = originals[row];
    // X gives a retweet the count of its source.
    const std::optional<double>& retweets = topic.post_of(row).retweets;
    if (retweets && retweets >= topic.post_of(sources[leader]).retweets && is_retweet(leader) &&
        !is_retweet(row)) {
      sources[leader] = row;
    }
  }
  for (std::uint32_t row = 0; row < originals.size(); ++row) {
    if (originals[row] == row) std::swap(scores[row], scores[sources[row]]);
    originals[row] = sources[originals[row]];
  }
}

/// A post that was cut off hands its score to the whole post, and takes the lowest.
void promote_whole_posts(const Topic& topic, Column& scores) {
  const auto wholes = find_whole_posts(topic.analysis);
  if (wholes.empty()) return;
  const double lowest = std::ranges::min(scores) - 1;
  Column promoted = by_sentence(topic, scores, lowest);
  for (const auto& [cut, whole] : wholes) {
    promoted[whole] = std::max(promoted[whole], std::exchange(promoted[cut], lowest));
  }
  for (std::size_t row = 0; row < scores.size(); ++row) {
    scores[row] = promoted[topic.words.sentence_of(row)];
  }
}

void choose(const Task& task, Selection& selection) {
  const Settings& given = task.settings;
  const Ranker& ranker = ranker_of(task);
  const WordSettings words{
      given_or(given, "match", ranker.words.match),
      static_cast<std::size_t>(given_or(given, "min_words", ranker.words.fewest_words))};
  const Topic topic{task.analysis, task.posts, {task.analysis, words}};
  Column scores = ranker.score(topic, task.explain ? &selection.explanation : nullptr);
  for (Column& column : selection.explanation.columns) column = by_sentence(topic, column, 0);

  promote_whole_posts(topic, scores);
  std::vector<std::uint32_t> original_rows =
      find_originals(topic, scores, similarity_of(given), given.number("threshold"));
  promote_sources(topic, scores, original_rows);
  favour_variety(scores, topic.words, original_rows, given_or(given, "variety", ranker.variety));
  std::vector<std::uint32_t> originals(task.analysis.sentences.size());
  std::iota(originals.begin(), originals.end(), 0);
  for (std::size_t row = 0; row < scores.size(); ++row) {
    originals[topic.words.sentence_of(row)] = topic.words.sentence_of(original_rows[row]);
  }
  selection.set_originals(std::move(originals));
  selection.take_ranked(by_sentence(topic, scores, std::ranges::min(scores) - 1));
}

std::shared_ptr<const Parameters> load(Json json) {
  // A model's own settings have the same bounds as a user's.
  decltype(Options::settings) own;
  for (const char* name : {"match", "min_words", "variety"}) own[name] = json.at(name).dump();
  const Settings checked("tweets", settings, std::move(own));
  return std::make_shared<const Ranker>(Ranker::read(json));
}

}  // namespace

extern constexpr Method tweets_method{
    .name = "tweets",
    .description = "A model tree ranks posts, in any dialect (El-Fishawy et al. 2014)",
    .choose = choose,
    .settings = settings,
    .load = load};

}  // namespace zubda
