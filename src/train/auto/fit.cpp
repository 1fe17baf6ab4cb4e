#include "train/auto/fit.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>

#include "base/random.hpp"
#include "learn/network_training.hpp"
#include "methods/auto/features.hpp"
#include "methods/auto/word_features.hpp"
#include "train/auto/kinds.hpp"
#include "train/auto/vocabulary.hpp"

namespace zubda {
namespace {

using Texts = std::span<const LabelledText* const>;

/// A text as the model is shown it.
struct Sample {
  const LabelledText* text;
  Forecast forecast;
};

/// A stage's rows: each that has a target, and a draw of the rest that stands for them all.
RowGroup group_of(const Forecast& forecast, Stage stage, std::span<const float> targets,
                  Random& random) {
  // This times the root of their number.
  constexpr double misses_drawn = 20;
  const auto misses = static_cast<double>(std::ranges::count(targets, 0) + 1);
  const double kept_share = std::min(1.0, misses_drawn / std::sqrt(misses));
  const auto text = describe_text(forecast);
  RowGroup group{.context = {text.begin(), text.end()}, .experts = forecast.kinds};
  std::vector<bool> is_kept;
  for (const float target : targets) is_kept.push_back(target > 0 || random.uniform() < kept_share);

  const std::size_t width = feature_names[stage].size();
  const auto miss_offset = static_cast<float>(-std::log(kept_share));
  group.rows.reserve(width * std::ranges::count(is_kept, true));
  std::size_t row = 0;
  describe(forecast, stage, [&](const FeatureRows& rows) {
    for (std::size_t r = 0; r < rows.offsets.size(); ++r, ++row) {
      if (!is_kept[row]) continue;
      const auto values = rows.values.subspan(r * width, width);
      group.rows.insert(group.rows.end(), values.begin(), values.end());
      group.offsets.push_back(rows.offsets[r] + (targets[row] == 0 ? miss_offset : 0));
      group.targets.push_back(targets[row]);
    }
  });
  row = 0;
  SparseRows& sparse = group.sparse;
  visit_words(
      forecast, stage,
      [&](WordTable::Entry entry, std::size_t field) {
        if (entry != 0 && is_kept[row]) sparse.features.push_back(entry + field);
      },
      [&](float factor) {
        if (is_kept[row++])
          sparse.rows.push_back({static_cast<std::uint32_t>(sparse.features.size()), factor});
      });
  return group;
}

/// Scales the texts' weights so that each corpus has a small power of its size in all.
void balance_corpora(std::span<const LabelledText* const> texts, std::span<double> weights) {
  constexpr double size_power = 0.3;
  struct Corpus {
    double size = 0;
    double weight = 0;
  };
  std::map<std::string_view, Corpus> corpora;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    Corpus& corpus = corpora[texts[i]->example.corpus];
    corpus.size += 1;
    corpus.weight += weights[i];
  }
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const Corpus& corpus = corpora[texts[i]->example.corpus];
    if (weights[i] > 0) weights[i] *= std::pow(corpus.size, size_power) / corpus.weight;
  }
}

/// How often to draw each sample. Within a corpus, that goes by how much of its references the text
/// holds, since a loose paraphrase teaches little.
std::vector<double> weights_of(std::span<const Sample> samples, Stage stage) {
  std::vector<const LabelledText*> texts;
  std::vector<double> weights;
  for (const Sample& sample : samples) {
    const std::vector<float>& hits = sample.text->targets[std::min(stage, pair_stage)];
    texts.push_back(sample.text);
    weights.push_back(std::accumulate(hits.begin(), hits.end(), 0.0) / sample.text->summary_words);
  }
  balance_corpora(texts, weights);
  return weights;
}

NetworkTraining training_of(Stage stage, std::size_t groups, std::uint64_t seed, bool refines) {
  if (refines) {
    return {.steps = std::min<std::size_t>(10 * groups, 20'000),
            .rate = 0.002F,
            .decay = 1,
            .expert_decay = 100,
            .sparse_penalty = 1.0F / groups,
            .seed = seed};
  }
  // There are far fewer sentences than words to learn from, so their stage is held back more.
  static constexpr std::array<NetworkTraining, stages.size()> by_stage = {{
      {.rate = 0.006F,
       .decay = 0.15F,
       .expert_decay = 10,
       .sparse_rate = 0.5F,
       .sparse_penalty = 5e-4F},
      {.rate = 0.006F,
       .decay = 0.15F,
       .expert_decay = 10,
       .sparse_rate = 0.5F,
       .sparse_penalty = 1e-4F},
      {.rate = 0.004F,
       .decay = 0.6F,
       .expert_decay = 20,
       .sparse_rate = 0.3F,
       .sparse_penalty = 1e-3F},
  }};
  NetworkTraining training = by_stage[stage];
  training.steps = std::clamp<std::size_t>(2 * groups, 4000, 100'000);
  training.seed = seed;
  return training;
}

AutoModel blank_model(Texts texts) {
  AutoModel model;
  model.kinds = fit_kinds(texts);
  for (const Stage stage : stages) {
    const Network zeros(text_features.size() + feature_names[stage].size(),
                        Network::block * (stage == sentence_stage ? 2 : 1));
    model.by_stage[stage] = StageModel(zeros, std::vector(model.kinds.size(), zeros));
  }
  std::size_t tokens = 0;
  for (const LabelledText* text : texts) tokens += text->analysis.tokens.size();
  // Larger tables would leave the processor's cache, and choose no better.
  constexpr std::size_t most_slots = 1 << 15;
  model.words.word_slots = std::clamp<std::size_t>(tokens / 16, 1, most_slots);
  model.words.pair_slots = std::clamp<std::size_t>(tokens / 8, 1, most_slots);
  model.words.digits = {};
  return model;
}

class Fitting {
 public:
  Fitting(Texts texts, std::uint64_t seed, const AutoModel* start)
      : model_(start != nullptr ? *start : blank_model(texts)),
        digits_(std::make_shared<std::string>(model_.words.digits)),
        refines_(start != nullptr),
        seed_(seed),
        random_(seed) {
    digits_->resize(model_.words.size(), packed::zero);
    model_.words.digits = *digits_;
    model_.storage = digits_;
    add_words(texts);
    samples_.reserve(2 * texts.size());
    for (const LabelledText* text : texts) {
      add_sample(*text, model_.kinds, model_.words);
      if (!refines_) add_stranger(*text);
    }
  }

  AutoModel run() {
    for (const Stage stage : stages) {
      fit(stage);
      if (stage == stages.back()) break;
      for (Sample& sample : samples_) sample.forecast.run(stage, model_.by_stage[stage]);
    }
    return model_;
  }

 private:
  std::vector<ExpertShare> kinds_of(const LabelledText& text) const {
    return recognize(model_.kinds, style_of(text.profile), text.analysis.language);
  }

  void add_words(Texts texts) {
    std::vector<double> weights(texts.size(), 1);
    balance_corpora(texts, weights);
    std::vector<VocabularyText> counted;
    counted.reserve(texts.size());
    for (std::size_t i = 0; i < texts.size(); ++i)
      counted.push_back({&texts[i]->profile, main_kind(kinds_of(*texts[i])), weights[i]});
    extend_vocabulary(model_.words, *digits_, counted);
  }

  void add_sample(const LabelledText& text, std::span<const TextKind> kinds,
                  const WordTable& words) {
    samples_.push_back({&text, Forecast(text.profile, text.summary_words, kinds, words)});
  }

  /// Shows some texts again as if their kind were new, and some as if their language were too, so
  /// that the model learns to do without.
  void add_stranger(const LabelledText& text) {
    constexpr double new_language_share = 0.3;
    constexpr double new_kind_share = 0.6;
    const double draw = random_.uniform();
    if (draw < new_kind_share)
      add_sample(text, {}, draw < new_language_share ? WordTable() : model_.words);
  }

  Scorer unpack(Stage stage) const {
    const StageModel& packed = model_.by_stage[stage];
    Scorer scorer{.base = packed.network};
    for (std::size_t kind = 0; kind < model_.kinds.size(); ++kind)
      packed.add_expert(scorer.experts.emplace_back(scorer.base.inputs, scorer.base.units),
                        {kind, 1});
    scorer.sparse.reserve(digits_->size());
    for (const char digit : *digits_)
      scorer.sparse.push_back(WordTable::weight_step * packed::read(digit));
    return scorer;
  }

  void pack(Stage stage, Scorer scorer) {
    model_.by_stage[stage] = StageModel(std::move(scorer.base), scorer.experts);
    // Digits that are no weights of this stage come back as they were.
    std::ranges::transform(scorer.sparse, digits_->begin(), [](float weight) {
      return packed::digit(weight / WordTable::weight_step);
    });
  }

  void fit(Stage stage) {
    const std::vector<double> weights = weights_of(samples_, stage);
    std::vector<RowGroup> groups;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      if (weights[i] == 0) continue;
      groups.push_back(
          group_of(samples_[i].forecast, stage, samples_[i].text->targets[stage], random_));
      groups.back().weight = weights[i];
    }
    if (groups.empty() && refines_) return;
    if (groups.empty()) throw Error("no reference shares two words in a row with its documents");
    const NetworkTraining training = training_of(stage, groups.size(), seed_, refines_);
    pack(stage, fit_scorer(std::move(groups), unpack(stage), training));
  }

  AutoModel model_;
  /// Of the model's word table, which the samples look into.
  std::shared_ptr<std::string> digits_;
  bool refines_;
  std::uint64_t seed_;
  Random random_;
  std::vector<Sample> samples_;
};

}  // namespace

AutoModel fit_auto(Texts texts, std::uint64_t seed, const AutoModel* start) {
  return Fitting(texts, seed, start).run();
}

}  // namespace zubda
