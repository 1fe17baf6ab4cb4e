#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "command.hpp"
#include "zubda/score.hpp"
#include "zubda/train.hpp"

namespace zubda::cli {

/// The corpora, --split, --encoding and --seed.
Flags corpus_flags();

std::vector<std::filesystem::path> corpus_paths(const Arguments& arguments);
/// The files and folders that are read, which no output may overwrite.
std::vector<std::filesystem::path> corpus_inputs(const Arguments& arguments);
std::uint64_t seed_from(const Arguments& arguments);

/// How `score` and `eval` compare a summary with its references.
Flags measure_flags();
/// From those flags and those of the word options.
ScoreOptions score_options_from(const Arguments& arguments);

/// The rows of all the corpora that the user named.
struct Corpora {
  /// Reports each bad row and goes on. Throws Error if no row is left.
  explicit Corpora(const Arguments& arguments);

  std::vector<Example> examples;
  int exit_status = exit_ok;
};

}  // namespace zubda::cli
