// Usage: bench_library summarize|keywords RECORDS
// For each line of standard input, prints the CPU seconds that a C++ caller spends on the records.

#include <fmt/format.h>

#include <cstdio>
#include <ctime>
#include <iostream>

#include "read/lines.hpp"
#include "read/record.hpp"
#include "request/options.hpp"
#include "zubda/keywords.hpp"
#include "zubda/summarize.hpp"

int main(int argc, char** argv) try {
  if (argc != 3) throw zubda::UsageError("usage: bench_library summarize|keywords RECORDS");
  std::vector<std::pair<std::vector<zubda::Document>, zubda::Options>> tasks;
  zubda::JsonParser parser;
  zubda::LineReader reader(argv[2]);
  while (const auto lines = reader.next()) {
    lines->for_each([&](std::string_view line, std::size_t) {
      const zubda::Json record = parser.parse(line);
      tasks.emplace_back(zubda::record_documents(record),
                         zubda::record_request(record, zubda::summary_options).summary);
    });
  }
  const bool wants_keywords = std::string_view(argv[1]) == "keywords";
  for (std::string line; std::getline(std::cin, line);) {
    const std::clock_t start = std::clock();
    std::size_t results = 0;
    for (const auto& [documents, options] : tasks) {
      results += wants_keywords ? zubda::keywords(documents).size()
                                : zubda::summarize(documents, options).sentences.size();
    }
    fmt::print("{} {}\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, results);
    std::fflush(stdout);
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
