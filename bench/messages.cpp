// Usage: bench_messages FILE...
// Prints the CPU seconds from the bytes of all the files to their posts or documents, the least of
// five runs.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <exception>
#include <limits>
#include <map>
#include <span>
#include <string>

#include "base/file.hpp"
#include "read/formats.hpp"
#include "zubda/posts.hpp"
#include "zubda/read.hpp"

int main(int argc, char** argv) try {
  std::map<std::string, std::string> files;
  for (const char* name : std::span(argv, argc).subspan(1))
    files[name] = zubda::read_whole_file(name);
  std::clock_t least = std::numeric_limits<std::clock_t>::max();
  for (int run = 0; run < 5; ++run) {
    const std::clock_t start = std::clock();
    for (const auto& [name, bytes] : files) {
      if (zubda::names_table(name)) {
        zubda::read_post_table_from_bytes(bytes, name);
      } else {
        zubda::read_documents_from_bytes(bytes, name);
      }
    }
    least = std::min(least, std::clock() - start);
  }
  fmt::print("{}\n", static_cast<double>(least) / CLOCKS_PER_SEC);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
