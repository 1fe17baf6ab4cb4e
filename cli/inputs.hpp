#pragma once

#include <filesystem>
#include <vector>

#include "command.hpp"
#include "zubda/read.hpp"

namespace zubda::cli {

/// The files and folders, --input-format and --encoding.
Flags input_flags();

/// The files that the user named, or standard input. A bad one is reported and loses no other.
class Inputs {
 public:
  explicit Inputs(const Arguments& arguments);

  const std::vector<std::filesystem::path>& paths() const { return paths_; }
  /// Throws Error for a file that cannot be read, or has no text. Safe to call from many threads.
  Document read(const std::filesystem::path& path) const;
  /// Those that can be read.
  std::vector<Document> read_all();

  void report_failure(std::string_view message);
  int exit_status() const { return failed_ ? exit_bad_input : exit_ok; }

 private:
  ReadOptions options_;
  std::vector<std::filesystem::path> paths_;
  bool failed_ = false;
};

}  // namespace zubda::cli
