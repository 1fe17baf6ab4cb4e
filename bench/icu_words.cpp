// The yardstick for speed: the CPU seconds of a bare ICU word-break pass over a file's records.

#include <fmt/format.h>
#include <unicode/brkiter.h>
#include <unicode/utext.h>

#include <ctime>
#include <memory>

#include "read/lines.hpp"
#include "read/record.hpp"

int main(int argc, char** argv) try {
  std::vector<zubda::Document> documents;
  zubda::JsonParser parser;
  zubda::LineReader reader(argc > 1 ? argv[1] : "-");
  while (const auto lines = reader.next()) {
    lines->for_each([&](std::string_view line, std::size_t) {
      for (auto& each : zubda::record_documents(parser.parse(line)))
        documents.push_back(std::move(each));
    });
  }
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::BreakIterator> breaker(
      icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
  const std::clock_t start = std::clock();
  std::size_t breaks = 0;
  UText text = UTEXT_INITIALIZER;
  for (const zubda::Document& document : documents) {
    utext_openUTF8(&text, document.text.data(), std::ssize(document.text), &status);
    breaker->setText(&text, status);
    while (breaker->next() != icu::BreakIterator::DONE) ++breaks;
  }
  utext_close(&text);
  fmt::print("{} {}\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, breaks);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
