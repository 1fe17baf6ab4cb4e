#include "methods/tweets/training.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/parallel.hpp"
#include "base/random.hpp"
#include "learn/feature_selection.hpp"
#include "methods/tweets/feed.hpp"

namespace zubda {
namespace {

using Names = std::vector<std::string>;

/// The graded posts of a topic, with features and grades relative to it.
struct Lesson {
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

Lesson lesson_of(const Example& example, const Names& names, const Curriculum& curriculum,
                 const Plan& plan) {
  if (!has_unequal_grades(example.posts)) return {};
  const Feed feed(example.posts, plan);
  const Topic topic{feed.analysis(), feed.posts(), {feed.analysis(), curriculum.words}};
  Lesson lesson;
  std::vector<std::uint32_t> graded;
  for (std::uint32_t row = 0; row < topic.words.rows(); ++row) {
    const std::optional<double>& grade = topic.post_of(row).grade;
    if (!grade) continue;
    graded.push_back(row);
    lesson.first_stage.target.push_back(*grade);
  }
  if (moments_of(lesson.first_stage.target).deviation == 0) return {};
  lesson.first_stage.target = relative(std::move(lesson.first_stage.target));
  Features features(topic);
  const auto columns_of = [&](const Names& listed) {
    Columns columns;
    for (const std::string& name : listed)
      columns.push_back(gather(relative(features.column(name), topic.words.weights()), graded));
    return columns;
  };
  lesson.first_stage.attributes = columns_of(names);
  if (curriculum.is_extended && features.has_counts()) lesson.counts = columns_of(count_features());
  return lesson;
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

class Trainer {
 public:
  Trainer(const Curriculum& curriculum, const TrainOptions& options)
      : curriculum_(curriculum), options_(options) {}

  std::vector<RankerStage> train(std::span<const Example> examples) const {
    Names names = curriculum_.is_extended ? ExtendedFeatures::text_names() : PaperFeatures::names();
    const std::vector<Lesson> lessons = prepare(examples, names);
    Pool pool;
    for (const Lesson& lesson : lessons) pool.add(lesson.first_stage);
    if (!curriculum_.is_extended) names = keep_selected(pool.data, names);
    std::vector<RankerStage> stages{fit(pool, std::move(names), 1, some_features)};

    // Counts have a stage of their own. Beside topics that lack them, a tree would take their mere
    // presence for a sign of the corpus.
    pool = {};
    for (const Lesson& lesson : lessons) {
      if (lesson.counts.empty()) continue;
      Dataset second{lesson.counts, lesson.first_stage.target};
      second.attributes.push_back(relative(stages.front().predict(lesson.first_stage.attributes)));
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

  std::vector<Lesson> prepare(std::span<const Example> examples, const Names& names) const {
    const Plan plan(options_.options, Unit::whole_document);
    std::vector<Lesson> lessons(examples.size());
    run(examples.size(), 0,
        [&](std::size_t i) { lessons[i] = lesson_of(examples[i], names, curriculum_, plan); });
    std::erase_if(lessons, [](const Lesson& lesson) { return lesson.first_stage.target.empty(); });
    if (lessons.empty()) {
      throw Error(R"(tweets learns from "posts" that differ in "grade", and no row has any)");
    }
    return lessons;
  }

  RankerStage fit(const Pool& pool, Names names, int phase, Restriction narrow) const {
    const Dataset& data = pool.data;
    RankerStage stage{std::move(names), std::vector<ModelTree>(curriculum_.trees)};
    run(curriculum_.trees, phase, [&](std::size_t tree) {
      if (curriculum_.trees == 1) {
        stage.trees[tree] = ModelTree::fit(data, curriculum_.tree);
        return;
      }
      Random random(options_.seed * curriculum_.trees + tree);
      TreeSettings settings = curriculum_.tree;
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

  const Curriculum& curriculum_;
  const TrainOptions& options_;
};

}  // namespace

std::vector<RankerStage> train_stages(std::span<const Example> examples,
                                      const Curriculum& curriculum, const TrainOptions& options) {
  return Trainer(curriculum, options).train(examples);
}

}  // namespace zubda
