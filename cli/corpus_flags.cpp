#include "corpus_flags.hpp"

#include <algorithm>
#include <iterator>

#include "console.hpp"
#include "option_flags.hpp"
#include "request/toolkit.hpp"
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

std::vector<std::filesystem::path> corpus_inputs(const Arguments& arguments) {
  std::vector<std::filesystem::path> inputs;
  for (const std::filesystem::path& path : corpus_paths(arguments)) {
    std::error_code not_a_folder;
    const std::filesystem::directory_iterator entries(path, not_a_folder);
    if (not_a_folder) inputs.push_back(path);
    // A corpus has its texts in subfolders, so results may be kept at its top.
    for (const auto& entry : entries) {
      if (entry.is_directory()) inputs.push_back(entry.path());
    }
  }
  return inputs;
}

std::uint64_t seed_from(const Arguments& arguments) {
  return arguments.count("--seed").value_or(TrainOptions().seed);
}

Flags measure_flags() {
  return {
      {"--measure", "NAMES...",
       "From rouge-1, rouge-2, rouge-l (the default three), rouge-w, rouge-su4, autosummeng, "
       "memog, npower, sentences, all"},
      {"--best-reference", "", "Score against the reference with the best recall, not all pooled"},
      {"--limit-words", "N", "Score only the first N words of the summary and of each reference"},
      {"--limit-bytes", "N", "Likewise, the first N bytes"},
      {"--drop-stop-words", "", "Score without function words"}};
}

ScoreOptions score_options_from(const Arguments& arguments) {
  const Options text = request_from(arguments).summary;
  ScoreOptions options{.best_reference = arguments.has("--best-reference"),
                       .limit_words = arguments.count("--limit-words"),
                       .limit_bytes = arguments.count("--limit-bytes"),
                       .stemming = text.stemming.value_or(Stemming::none),
                       .roots = text.roots,
                       .drop_stop_words = arguments.has("--drop-stop-words"),
                       .language = text.language};
  for (const std::string& names : arguments.list("--measure")) {
    for (const std::string_view name : split(names, ", ")) options.measures.emplace_back(name);
  }
  validate(options);
  return options;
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
