#include "corpus_flags.hpp"

#include <algorithm>
#include <iterator>

#include "console.hpp"
#include "zubda/corpus.hpp"

namespace zubda::cli {

Flags corpus_flags() {
  return {
      {"corpora", "CORPUS...", "JSON Lines files, or folders that hold documents/ and references/"},
      {"--split", "NAME", "Only the rows with this \"split\", such as train"},
      {"--encoding", "NAME", "Of a folder's files that are not UTF-8, such as windows-1256"},
      {"--seed", "N", "Of the random draws (default: 1)"}};
}

std::vector<std::filesystem::path> corpus_paths(const Arguments& arguments) {
  const std::vector<std::string> names = arguments.list("corpora");
  if (names.empty()) throw UsageError("name a corpus, or - for standard input");
  return {names.begin(), names.end()};
}

std::uint64_t seed_from(const Arguments& arguments) {
  return arguments.count("--seed").value_or(TrainOptions().seed);
}

Corpora::Corpora(const Arguments& arguments) {
  const CorpusOptions options{.split = arguments.text("--split"),
                              .files = {.encoding = arguments.text("--encoding")}};
  for (const std::filesystem::path& path : corpus_paths(arguments)) {
    Corpus corpus = read_corpus(path, options);
    for (const std::string& problem : corpus.problems) report(problem);
    if (!corpus.problems.empty()) exit_status = exit_bad_input;
    std::ranges::move(corpus.examples, std::back_inserter(examples));
  }
  if (examples.empty()) throw Error("no row can be used");
}

}  // namespace zubda::cli
