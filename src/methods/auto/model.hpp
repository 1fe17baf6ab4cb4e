#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "learn/network.hpp"
#include "methods/auto/style.hpp"
#include "methods/auto/word_table.hpp"
#include "zubda/model.hpp"

namespace zubda {

/// What a human summary would hold is estimated in three stages, each built on those before.
enum Stage : std::uint8_t { term_stage, pair_stage, sentence_stage };
inline constexpr std::array stages = {term_stage, pair_stage, sentence_stage};

/// A stage's network, and what each kind of text adds to its weights.
struct StageModel {
  StageModel() = default;
  /// There is an expert for each kind, or none.
  StageModel(Network general, std::span<const Network> experts);

  /// Adds a share of a kind's expert to a network of the same shape.
  void add_expert(Network& sum, ExpertShare kind) const;

  Network network;
  /// The network's rows that the experts have, in their order: a stored model may lack some.
  std::vector<std::size_t> expert_rows;
  /// Kind after kind, two packed digits a weight, in steps of `expert_step`.
  std::string_view expert_digits;
  float expert_step = 0;
  /// Keeps the digits alive, unless they are compiled in or the model does.
  std::shared_ptr<const std::string> storage;
};

struct AutoModel : Parameters {
  std::array<StageModel, stages.size()> by_stage;
  /// As for recognize().
  std::vector<TextKind> kinds;
  WordTable words;
  /// Keeps packed digits alive, unless they are compiled in.
  std::shared_ptr<const std::string> storage;
};

const AutoModel& built_in_auto_model();

/// Throws Error if it is damaged. A feature, kind or word that it lacks weighs nothing.
std::shared_ptr<const Parameters> read_auto_model(Json json);
void write_auto_model(const AutoModel& model, JsonWriter& writer);

}  // namespace zubda
