// Usage: bench_readers FILE...
// Prints the CPU seconds from each file's bytes to its summary, the least of three runs.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <exception>
#include <limits>
#include <span>
#include <string>

#include "base/file.hpp"
#include "zubda/read.hpp"
#include "zubda/summarize.hpp"

int main(int argc, char** argv) try {
  for (const char* file : std::span(argv, argc).subspan(1)) {
    const std::string bytes = zubda::read_whole_file(file);
    std::clock_t least = std::numeric_limits<std::clock_t>::max();
    for (int run = 0; run < 3; ++run) {
      const std::clock_t start = std::clock();
      zubda::summarize(zubda::read_bytes(bytes, file));
      least = std::min(least, std::clock() - start);
    }
    fmt::print("{}\n", static_cast<double>(least) / CLOCKS_PER_SEC);
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
