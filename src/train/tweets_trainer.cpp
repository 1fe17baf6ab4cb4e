// The ranker of posts: sections 4.3 and 4.4 of El-Fishawy et al. (2014). Each example is a topic.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/parallel.hpp"
#include "base/random.hpp"
#include "learn/feature_selection.hpp"
#include "methods/posts/feed.hpp"
#include "methods/tweets/ranker.hpp"
#include "train/trainers.hpp"

namespace zubda {
namespace {

using Names = std::vector<std::string>;

struct RankerSettings {
  WordSettings words;
  /// The extended features, and not a selection of the paper's.
  bool is_extended = false;
  /// With more than one, each is fitted to a random draw of the posts and of the features.
  std::size_t trees = 1;
  TreeSettings tree;
};

/// The graded posts of a topic, with features and grades relative to it.
struct GradedTopic {
  Dataset first_stage;
  /// Empty if the topic has no counts, or the model no second stage.
  Columns counts;
};

Names count_features() {
  Names names = ExtendedFeatures::count_names();
  names.insert(names.begin(), {"retweets", "followers"});
  return names;
}

bool has_unequal_grades(std::span<const Post> posts) {
  Column grades;
  for (const Post& post : posts) {
    if (post.grade && !std::isfinite(*post.grade)) throw Error("a grade must be a finite number");
    if (post.grade) grades.push_back(*post.grade);
  }
  return moments_of(grades).deviation > 0;
}

GradedTopic graded_topic_of(const Example& example, const Names& names,
                            const RankerSettings& settings, const Plan& plan) {
  if (!has_unequal_grades(example.posts)) return {};
  const Feed feed(example.posts, plan);
  const Topic topic{feed.analysis(), feed.posts(), {feed.analysis(), settings.words}};
  GradedTopic graded;
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row < topic.words.rows(); ++row) {
    const std::optional<double>& grade = topic.post_of(row).grade;
    if (!grade) continue;
    rows.push_back(row);
    graded.first_stage.target.push_back(*grade);
  }
  if (moments_of(graded.first_stage.target).deviation == 0) return {};
  graded.first_stage.target = relative(std::move(graded.first_stage.target));
  Features features(topic);
  const auto columns_of = [&](const Names& listed) {
    Columns columns;
    for (const std::string& name : listed)
      columns.push_back(gather(relative(features.column(name), topic.words.weights()), rows));
    return columns;
  };
  graded.first_stage.attributes = columns_of(names);
  if (settings.is_extended && features.has_counts()) graded.counts = columns_of(count_features());
  return graded;
}

/// `count` of the numbers below `bound`, rising.
std::vector<std::size_t> draw(std::size_t count, std::size_t bound, Random& random) {
  std::vector<std::size_t> numbers(bound);
  std::iota(numbers.begin(), numbers.end(), 0);
  random.shuffle(numbers);
  numbers.resize(std::min(count, bound));
  std::ranges::sort(numbers);
  return numbers;
}

/// Narrows what one tree of a bag may do.
using Restriction = void (*)(TreeSettings&, std::size_t tree, std::size_t features, Random&);

/// With a few each, the trees cannot all lean on what a feed may lack, such as punctuation.
void some_features(TreeSettings& settings, std::size_t /*tree*/, std::size_t features,
                   Random& random) {
  constexpr std::size_t features_a_tree = 10;
  settings.subspace = draw(features_a_tree, features, random);
}

/// One plane, over the earlier score, which is last, and one count. What counts are worth varies
/// from topic to topic, that of retweets most, so they, the first, get the fewest trees.
void one_count(TreeSettings& settings, std::size_t tree, std::size_t features, Random& /*random*/) {
  constexpr std::size_t trees_a_retweet_tree = 8;
  const std::size_t count = tree % trees_a_retweet_tree == 0 ? 0 : 1 + tree % (features - 2);
  settings.subspace = {count, features - 1};
  settings.fewest_to_split = SIZE_MAX;
}

/// The posts of several topics in one table.
struct Pool {
  void add(const Dataset& topic) {
    data.attributes.resize(topic.attributes.size());
    for (std::size_t i = 0; i < topic.attributes.size(); ++i) {
      std::ranges::copy(topic.attributes[i], std::back_inserter(data.attributes[i]));
    }
    std::ranges::copy(topic.target, std::back_inserter(data.target));
    sizes.push_back(topic.target.size());
  }

  /// Half of each topic, but of a large one no more than of an average one.
  std::vector<std::uint32_t> draw_rows(Random& random) const {
    std::vector<std::uint32_t> rows;
    std::size_t start = 0;
    for (const std::size_t size : sizes) {
      const std::size_t count = (std::min(size, data.target.size() / sizes.size()) + 1) / 2;
      for (const std::size_t row : draw(count, size, random)) rows.push_back(start + row);
      start += size;
    }
    return rows;
  }

  Dataset data;
  std::vector<std::size_t> sizes;
};

/// Section 4.3: keeps the selected columns, and gives their names.
Names keep_selected(Dataset& data, const Names& names) {
  Columns columns;
  Names kept;
  for (const std::size_t attribute : select_attributes(data).attributes) {
    columns.push_back(std::move(data.attributes[attribute]));
    kept.push_back(names[attribute]);
  }
  data.attributes = std::move(columns);
  return kept;
}

class PostRankerTrainer {
 public:
  PostRankerTrainer(const RankerSettings& settings, const TrainOptions& options)
      : settings_(settings), options_(options) {}

  std::vector<RankerStage> train(std::span<const Example> examples) const {
    Names names = settings_.is_extended ? ExtendedFeatures::text_names() : PaperFeatures::names();
    const std::vector<GradedTopic> topics = prepare(examples, names);
    Pool pool;
    for (const GradedTopic& graded : topics) pool.add(graded.first_stage);
    if (!settings_.is_extended) names = keep_selected(pool.data, names);
    std::vector<RankerStage> stages{fit(pool, std::move(names), 1, some_features)};

    // Counts have a stage of their own. Beside topics that lack them, a tree would take their mere
    // presence for a sign of the corpus.
    pool = {};
    for (const GradedTopic& graded : topics) {
      if (graded.counts.empty()) continue;
      Dataset second{graded.counts, graded.first_stage.target};
      second.attributes.push_back(relative(stages.front().predict(graded.first_stage.attributes)));
      pool.add(second);
    }
    if (!pool.sizes.empty()) {
      names = count_features();
      names.emplace_back(Features::earlier_score);
      stages.push_back(fit(pool, std::move(names), 2, one_count));
      stages.back().needs_counts = true;
    }
    if (options_.progress) options_.progress(1);
    return stages;
  }

 private:
  /// Runs the jobs of one of the three phases, and shows progress in between.
  void run(std::size_t count, int phase, const std::function<void(std::size_t)>& work) const {
    const std::size_t batch = std::max(8U, options_.threads);
    for (std::size_t done = 0; done < count; done += batch) {
      if (options_.progress) options_.progress((phase + static_cast<double>(done) / count) / 3);
      parallel_for(std::min(batch, count - done), options_.threads,
                   [&](std::size_t i) { work(done + i); });
    }
  }

  std::vector<GradedTopic> prepare(std::span<const Example> examples, const Names& names) const {
    const Plan plan(options_.options, Unit::whole_document);
    std::vector<GradedTopic> topics(examples.size());
    run(examples.size(), 0,
        [&](std::size_t i) { topics[i] = graded_topic_of(examples[i], names, settings_, plan); });
    std::erase_if(topics,
                  [](const GradedTopic& graded) { return graded.first_stage.target.empty(); });
    if (topics.empty()) {
      throw Error(R"(tweets learns from "posts" that differ in "grade", and no row has any)");
    }
    return topics;
  }

  RankerStage fit(const Pool& pool, Names names, int phase, Restriction narrow) const {
    const Dataset& data = pool.data;
    RankerStage stage{std::move(names), std::vector<ModelTree>(settings_.trees)};
    run(settings_.trees, phase, [&](std::size_t tree) {
      if (settings_.trees == 1) {
        stage.trees[tree] = ModelTree::fit(data, settings_.tree);
        return;
      }
      Random random(options_.seed * settings_.trees + tree);
      TreeSettings settings = settings_.tree;
      narrow(settings, tree, data.attributes.size(), random);
      stage.trees[tree] = ModelTree::fit(data, pool.draw_rows(random), settings);
    });
    if (options_.report) {
      std::size_t leaves = 0;
      for (const ModelTree& tree : stage.trees) leaves += tree.leaves();
      options_.report(fmt::format("{} leaves from {} posts, on {}", leaves, data.target.size(),
                                  fmt::join(stage.features, ", ")));
    }
    return stage;
  }

  const RankerSettings& settings_;
  const TrainOptions& options_;
};

}  // namespace

void train_tweets(std::span<const Example> examples, const TrainOptions& options,
                  const Settings& given, JsonWriter& writer) {
  const bool is_extended = given.text("features") == "extended";
  const auto setting = [&](std::string_view name, double if_extended) {
    return is_extended && !given.is_given(name) ? if_extended : given.number(name);
  };
  Ranker ranker;
  ranker.words = {setting("match", 1), given.count("min_words")};
  ranker.variety = {setting("variety", 0.5), setting("voices", 0.5)};
  const RankerSettings settings{
      .words = ranker.words,
      .is_extended = is_extended,
      .trees = static_cast<std::size_t>(setting("trees", 48)),
      .tree = {static_cast<std::size_t>(setting("min_split", 2500)), given.text("prune") == "yes",
               given.text("smooth") == "yes"}};
  ranker.stages = PostRankerTrainer(settings, options).train(examples);
  ranker.write(writer);
}

}  // namespace zubda
