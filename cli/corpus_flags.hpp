#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "command.hpp"
#include "zubda/train.hpp"

namespace zubda::cli {

/// The corpora, --split, --encoding and --seed.
Flags corpus_flags();

std::vector<std::filesystem::path> corpus_paths(const Arguments& arguments);
std::uint64_t seed_from(const Arguments& arguments);

/// The rows of all the corpora that the user named.
struct Corpora {
  /// Reports each bad row and goes on. Throws Error if no row is left.
  explicit Corpora(const Arguments& arguments);

  std::vector<Example> examples;
  int exit_status = exit_ok;
};

}  // namespace zubda::cli
