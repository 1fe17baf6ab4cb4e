#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "command.hpp"
#include "request/content.hpp"
#include "request/toolkit.hpp"

namespace zubda::cli {

/// The files and folders, --input-format and --encoding.
Flags input_flags();

/// The files that the user named, or standard input. A bad one is reported and loses no other.
class Inputs {
 public:
  /// The request must outlive this.
  Inputs(const Arguments& arguments, const Request& request);

  const std::vector<std::filesystem::path>& paths() const { return paths_; }
  /// Those that can be read, in order.
  Content read_all();
  /// Tells `use` of each file that can be read, in order, with its name. It runs on many threads,
  /// and what it returns runs on one at a time.
  void for_each(std::string label,
                const std::function<Delivery(Content, const std::string& name)>& use);

  int exit_status() const { return failed_ ? exit_bad_input : exit_ok; }

 private:
  void report_failure(std::string_view message);

  const Request& request_;
  unsigned threads_;
  std::vector<std::filesystem::path> paths_;
  bool failed_ = false;
};

}  // namespace zubda::cli
