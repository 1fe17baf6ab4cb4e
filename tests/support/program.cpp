#include "support/program.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "base/file.hpp"

namespace zubda::test {

namespace fs = std::filesystem;

Sandbox::Sandbox() {
  std::string pattern = fs::temp_directory_path() / "zubda-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no temporary folder");
  folder_ = pattern;
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

fs::path Sandbox::write(std::string_view name, std::string_view content) const {
  fs::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << content;
  return path(name);
}

std::string Sandbox::read(std::string_view name) const { return read_whole_file(path(name)); }

Outcome Sandbox::run(std::string_view command, std::string_view input) const {
  write(".command", command);
  write(".in", input);
  const int status = std::system(
      fmt::format("cd '{}' && PATH='{}':\"$PATH\" bash -o pipefail .command <.in >.out 2>.err",
                  folder_.string(), fs::path(ZUBDA_PROGRAM).parent_path().string())
          .c_str());
  return {WEXITSTATUS(status), read(".out"), read(".err")};
}

fs::path source_path(std::string_view relative) { return fs::path(ZUBDA_SOURCE) / relative; }

std::string source_file(std::string_view relative) {
  return read_whole_file(source_path(relative));
}

}  // namespace zubda::test
