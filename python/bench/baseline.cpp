// What bench/python_api.py compares Python with. For each line of its input, it summarizes every
// text of a file of records through the C++ API, and prints the CPU seconds that took.

#include <fmt/core.h>

#include <cstdio>
#include <ctime>
#include <iostream>

#include "base/json.hpp"
#include "read/lines.hpp"
#include "zubda/summarize.hpp"

int main(int argc, char** argv) try {
  using namespace zubda;
  if (argc != 2) throw UsageError("usage: bench_python_baseline RECORDS");
  std::vector<std::string> texts;
  LineReader reader(argv[1]);
  JsonParser parser;
  while (const auto lines = reader.next()) {
    lines->for_each([&](std::string_view line, std::size_t /*number*/) {
      texts.emplace_back(parser.parse(line).at("text").string());
    });
  }
  for (std::string line; std::getline(std::cin, line);) {
    const std::clock_t start = std::clock();
    for (const std::string& text : texts) summarize(text, {.budget = {.sentences = 3}});
    fmt::print("{}\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    std::fflush(stdout);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
