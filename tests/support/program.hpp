#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace zubda::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// A temporary folder in which to use the program as a user would.
class Sandbox {
 public:
  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  std::filesystem::path path(std::string_view name) const { return folder_ / name; }
  std::filesystem::path write(std::string_view name, std::string_view content) const;
  std::string read(std::string_view name) const;
  /// Runs a bash command line in the folder, with the built `zubda` on the path.
  Outcome run(std::string_view command, std::string_view input = "") const;

 private:
  std::filesystem::path folder_;
};

/// A file of the repository, such as "examples/english.txt".
std::filesystem::path source_path(std::string_view relative);
std::string source_file(std::string_view relative);

}  // namespace zubda::test
