// MUSE's weights, found by a genetic algorithm (Litvak, Last and Friedman 2010, section 3.3).

#include <fmt/format.h>

#include "learn/genetic.hpp"
#include "methods/muse/weights.hpp"
#include "train/rouge_fitness.hpp"
#include "train/trainers.hpp"

namespace zubda {

using namespace muse;

void train_muse(std::span<const Example> examples, const TrainOptions& options,
                const Settings& given, JsonWriter& writer) {
  if (given.is_given("weights")) throw UsageError("training finds the weights: leave them unset");
  const Subset subset = parse_subset(given.text("metrics"));
  std::vector<Metric> used;
  for (std::size_t index = 0; index < metric_count; ++index) {
    if (subset[index]) used.push_back(metrics()[index]);
  }
  const RougeFitness fitness_of(examples, options, given, [&](const Analysis& analysis) {
    TextModels text(analysis, words_setting(given));
    std::vector<Column> columns;
    columns.reserve(used.size());
    for (const Metric& metric : used) columns.push_back(scaled(metric.measure(text)));
    return columns;
  });

  const GeneticOptions genetic{.population = given.count("population"),
                               .most_generations = given.count("generations"),
                               .patience = given.count("patience"),
                               .mutation = given.number("mutation"),
                               .seed = options.seed};
  double generation = 0;
  const Evolved best = evolve(
      used.size(),
      [&](std::span<const Individual> population) {
        if (options.progress) options.progress(generation++ / given.number("generations"));
        return fitness_of(population);
      },
      genetic);
  if (options.progress) options.progress(1);
  const std::string fitness = fmt::format("{} {}", given.text("fitness"), given.text("statistic"));
  if (options.report) {
    options.report(fmt::format("{} on the {} training examples: {:.4f}, after {} generations",
                               fitness, examples.size(), best.fitness, best.generations));
  }

  writer.begin_object().field("fitness", fitness).field("generations", best.generations);
  writer.field("stop_words", words_setting(given) == TermMatrix::Words::all);
  writer.key("weights").begin_object();
  for (std::size_t i = 0; i < used.size(); ++i) {
    writer.field(used[i].name, static_cast<float>(best.weights[i]));
  }
  writer.end_object().end_object();
}

}  // namespace zubda
