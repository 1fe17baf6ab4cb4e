#include "zubda/train.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "methods/model.hpp"
#include "methods/plan.hpp"
#include "train/trainers.hpp"

namespace zubda {
namespace {

using NamedTrainer = std::pair<std::string_view, Trainer*>;
constexpr std::array trainers = {NamedTrainer{"auto", train_auto}, NamedTrainer{"muse", train_muse},
                                 NamedTrainer{"estsum", train_estsum},
                                 NamedTrainer{"tweets", train_tweets}};

}  // namespace

Model train(std::span<const Example> examples, const TrainOptions& options) {
  const Plan plan(options.options);
  const Method& method = plan.method();
  const auto* const trainer = std::ranges::find(trainers, method.name, &NamedTrainer::first);
  if (trainer == trainers.end()) throw UsageError(fmt::format("{} learns nothing", method.name));
  if (examples.empty()) throw Error("there is nothing to train on");

  constexpr int indented_depth = 4;
  std::string json;
  JsonWriter writer(json, indented_depth);
  writer.begin_object().field("format", model_format).field("version", model_version);
  writer.field("method", method.name).field("seed", options.seed).key("corpora").begin_array();
  for (const Credit& credit : options.credits) {
    writer.begin_object().field("name", credit.corpus).field("terms", credit.terms).end_object();
  }
  writer.end_array().key("parameters");
  trainer->second(examples, options, plan.settings(), writer);
  writer.end_object();
  return Model::parse(json + '\n');
}

}  // namespace zubda
