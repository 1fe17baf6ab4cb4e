#include "zubda/train.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "console.hpp"
#include "corpus_flags.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "request/toolkit.hpp"
#include "zubda/summarize.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return corpus_flags() + option_flags(Option::method) + reference_budget_flags() +
         option_flags(word_options) +
         Flags{
             {"--credit", "NAME=TERMS...", "A corpus and its terms of use, for the model to list"},
             threads_flag,
             output_flag};
}

std::vector<Credit> credits_from(const Arguments& arguments) {
  std::vector<Credit> credits;
  for (const std::string& credit : arguments.list("--credit")) {
    const std::size_t equals = credit.find('=');
    if (equals == std::string::npos) {
      throw UsageError(fmt::format("--credit takes NAME=TERMS, not \"{}\"", credit));
    }
    credits.push_back({credit.substr(0, equals), credit.substr(equals + 1)});
  }
  return credits;
}

/// Says so before a long corpus is read.
void check_trainable(const std::string& name) {
  std::vector<std::string> trainable;
  for (const MethodInfo& method : methods()) {
    if (method.trainable) trainable.push_back(method.name);
  }
  const std::string wanted = name.empty() ? methods().front().name : ascii_lower(name);
  if (std::ranges::count(trainable, wanted) == 0) {
    throw UsageError(fmt::format("{} learns nothing: give --method one of {}", wanted,
                                 fmt::join(trainable, ", ")));
  }
}

int run(const Arguments& arguments) {
  Progress progress("Training");
  const TrainOptions options{.options = request_from(arguments).summary,
                             .seed = seed_from(arguments),
                             .threads = threads_from(arguments),
                             .credits = credits_from(arguments),
                             .progress = [&](double done) { progress.show(done); },
                             .report = report};
  validate(options.options);
  check_trainable(options.options.method);
  Output output(arguments, corpus_inputs(arguments));
  const Corpora corpora(arguments);
  const Model model = train(corpora.examples, options);
  output.write(model.json());
  output.commit();
  return corpora.exit_status;
}

}  // namespace

extern constexpr Command train_command{
    "train", "Fit a method to reference summaries or graded posts, and write its model", flags,
    run};

}  // namespace zubda::cli
