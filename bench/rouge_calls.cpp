// Prints the CPU seconds that score() takes on a file of pairs, with their reading left out.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "eval/corpus_row.hpp"
#include "read/lines.hpp"
#include "zubda/score.hpp"

int main(int argc, char** argv) try {
  using namespace zubda;
  std::vector<std::pair<std::string, std::vector<std::string>>> pairs;
  LineReader reader(argc > 1 ? argv[1] : "-");
  JsonParser parser;
  while (const std::optional<Lines> lines = reader.next()) {
    lines->for_each([&](std::string_view line, std::size_t) {
      const Json record = parser.parse(line);
      pairs.emplace_back(record.at("candidate").string(), record_references(record));
    });
  }
  std::vector<std::clock_t> times(3);
  for (std::clock_t& time : times) {
    const std::clock_t start = std::clock();
    std::vector<std::vector<Score>> results;
    results.reserve(pairs.size());
    for (const auto& [candidate, references] : pairs)
      results.push_back(score(candidate, references));
    time = std::clock() - start;
  }
  fmt::print("{}\n", static_cast<double>(std::ranges::min(times)) / CLOCKS_PER_SEC);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
