#include "train/auto/fit.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "base/random.hpp"
#include "learn/network_training.hpp"
#include "methods/auto/features.hpp"
#include "select/room.hpp"
#include "zubda/summarize.hpp"

namespace zubda {
namespace {

using TermPair = std::pair<TermId, TermId>;

/// A stage's rows: each that has a target, and a sample of the rest that stands for them all.
RowGroup group_of(const Forecast& forecast, Stage stage, std::span<const float> targets,
                  Random& random) {
  constexpr double most_misses = 300;
  const double kept =
      std::min(1.0, most_misses / static_cast<double>(std::ranges::count(targets, 0) + 1));
  const std::size_t width = feature_names[stage].size();
  RowGroup group;
  describe(forecast, stage, [&](const FeatureRows& rows) {
    for (std::size_t r = 0; r < rows.offsets.size(); ++r) {
      if (targets[r] == 0 && random.uniform() >= kept) continue;
      const auto row = rows.values.subspan(r * width, width);
      group.rows.insert(group.rows.end(), row.begin(), row.end());
      group.offsets.push_back(rows.offsets[r] - (targets[r] == 0 ? std::log(kept) : 0));
      group.targets.push_back(targets[r]);
    }
    targets = targets.subspan(rows.offsets.size());
  });
  return group;
}

/// How often to draw each text. Within a corpus, that goes by how much of its references the text
/// holds, since a loose paraphrase teaches little.
std::vector<double> weights_of(std::span<const LabelledText* const> texts, Stage stage) {
  // A corpus counts as this power of its size.
  constexpr double size_power = 0.3;
  struct Corpus {
    double size = 0;
    double weight = 0;
  };
  std::map<std::string_view, Corpus> corpora;
  std::vector<double> weights;
  for (const LabelledText* text : texts) {
    const std::vector<float>& hits = text->targets[stage];
    weights.push_back(std::accumulate(hits.begin(), hits.end(), 0.0) / text->summary_words);
    Corpus& corpus = corpora[text->example.corpus];
    corpus.size += 1;
    corpus.weight += weights.back();
  }
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const Corpus& corpus = corpora[texts[i]->example.corpus];
    if (weights[i] > 0) weights[i] *= std::pow(corpus.size, size_power) / corpus.weight;
  }
  return weights;
}

NetworkTraining training_of(Stage stage, std::size_t groups, std::uint64_t seed,
                            const AutoModel* start) {
  // There are far fewer sentences than words to learn from.
  const bool is_last = stage == sentence_stage;
  if (start == nullptr) {
    return {.steps = is_last ? 8000U : 4000U,
            .rate = 0.015F,
            .decay = is_last ? 0.3F : 0.05F,
            .seed = seed};
  }
  return {.steps = std::min<std::size_t>(10 * groups, 8000),
          .rate = 0.002F,
          .decay = 1,
          .seed = seed,
          .start = &start->networks[stage]};
}

}  // namespace

LabelledText::LabelledText(const Example& source, const Options& options, Stemming stemming,
                           Budget length)
    : example(source),
      budget(std::move(length)),
      analysis(analyze(example.documents, options, stemming)),
      profile(analysis),
      summary_words(Room(analysis, budget, 0).expected_words()) {
  absl::flat_hash_map<std::string_view, TermId> ids;
  for (TermId id = 0; id < profile.terms.size(); ++id) ids.emplace(analysis.terms[id], id);
  auto& [term_hits, pair_hits, sentence_hits] = targets;
  term_hits.resize(profile.terms.size());
  absl::flat_hash_map<TermPair, float> held;
  const Options same{.language = analysis.language, .stemming = stemming, .roots = options.roots};
  for (const std::string& reference : example.references) {
    absl::flat_hash_set<TermPair> seen;
    constexpr TermId none = UINT32_MAX;
    TermId previous = none;
    for (const std::string& term : terms(reference, same)) {
      const auto found = ids.find(term);
      const TermId id = found == ids.end() ? none : found->second;
      if (id != none && seen.emplace(id, none).second) ++term_hits[id];
      if (id != none && previous != none && seen.emplace(previous, id).second)
        ++held[{previous, id}];
      previous = id;
    }
  }
  for (const Sentence& sentence : analysis.sentences) {
    float& sum = sentence_hits.emplace_back();
    for (std::uint32_t at = sentence.first_token; at + 1 < sentence.end_token; ++at) {
      const auto found =
          held.find(TermPair(+analysis.tokens[at].term, +analysis.tokens[at + 1].term));
      const float hits = found == held.end() ? 0 : found->second;
      if (profile.pairs[at].first == at) pair_hits.push_back(hits);
      sum += hits;
    }
  }
}

AutoModel fit_auto(std::span<const LabelledText* const> texts, std::uint64_t seed,
                   const AutoModel* start) {
  std::vector<Forecast> forecasts;
  forecasts.reserve(texts.size());
  for (const LabelledText* text : texts) forecasts.emplace_back(text->profile, text->summary_words);
  Random random(seed);
  AutoModel model;
  for (const Stage stage : stages) {
    const std::vector<double> weights = weights_of(texts, stage);
    std::vector<RowGroup> groups;
    for (std::size_t i = 0; i < texts.size(); ++i) {
      if (weights[i] == 0) continue;
      groups.push_back(group_of(forecasts[i], stage, texts[i]->targets[stage], random));
      groups.back().weight = weights[i];
    }
    if (groups.empty() && start == nullptr)
      throw Error("no reference shares two words in a row with its documents");
    const NetworkTraining training = training_of(stage, groups.size(), seed, start);
    model.networks[stage] =
        groups.empty() ? start->networks[stage] : fit_network(std::move(groups), training);
    for (Forecast& forecast : forecasts) forecast.run(stage, model.networks[stage]);
  }
  return model;
}

}  // namespace zubda
