#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "zubda/read.hpp"
#include "zubda/train.hpp"

namespace zubda {

struct CorpusOptions {
  /// Keeps only the rows whose `split` is this, such as "train". When empty, all rows.
  std::string split{};
  /// For the files of a folder.
  ReadOptions files{};
};

struct Corpus {
  std::vector<Example> examples{};
  /// A line for each row that was left out, which begins with the row's file and line.
  std::vector<std::string> problems{};
};

/// Reads a JSON Lines file, "-" for standard input, or a folder that holds `documents` and
/// `references`. Throws Error if the path cannot be read or has no rows.
Corpus read_corpus(const std::filesystem::path& path, const CorpusOptions& options = {});

}  // namespace zubda
