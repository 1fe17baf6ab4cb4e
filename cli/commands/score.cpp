#include "zubda/score.hpp"

#include <unistd.h>

#include "corpus_flags.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "record_stream.hpp"
#include "request/records.hpp"
#include "request/toolkit.hpp"
#include "zubda/read.hpp"

namespace zubda::cli {
namespace {

namespace fs = std::filesystem;

Flags flags() {
  return Flags{{"files", "FILE...", "A summary and then its references; or JSON Lines of pairs"},
               {"--pairs", "", "The files are JSON Lines of pairs, whatever their names"}} +
         measure_flags() +
         with_help(option_flags(word_options | Option::encoding), "--stemmer",
                   "How words are matched (default: none)") +
         Flags{{"--split-sentences", "", "Find the sentences; otherwise each line is one"},
               {"-f,--format", "FORMAT", "text or json; pairs always give JSON Lines"},
               threads_flag,
               output_flag};
}

bool holds_pairs(std::span<const fs::path> paths) {
  if (paths.empty()) return isatty(STDIN_FILENO) == 0;
  return std::ranges::all_of(paths, [&](const fs::path& path) {
    const std::string extension = ascii_lower(path.extension().string());
    return extension == ".jsonl" || extension == ".ndjson" || (path == "-" && paths.size() == 1);
  });
}

std::vector<Score> score_files(std::span<const fs::path> paths, const ReadOptions& reading,
                               const ScoreOptions& options) {
  if (paths.size() < 2) throw UsageError("name a summary and its references, or give --pairs");
  const Document candidate = read_file(paths.front(), reading);
  check_not_blank(candidate.text, candidate.source);
  std::vector<std::string> references;
  for (const fs::path& path : paths.subspan(1)) {
    for (const fs::path& file : list_files(path)) {
      Document reference = read_file(file, reading);
      check_not_blank(reference.text, reference.source);
      references.push_back(std::move(reference.text));
    }
  }
  return score(candidate.text, references, options);
}

int run(const Arguments& arguments) {
  ScoreOptions options = score_options_from(arguments);
  options.split_sentences = arguments.has("--split-sentences");
  const bool as_json = arguments.choice("--format", "text|json") == "json";
  const std::vector<std::string> names = arguments.list("files");
  const std::vector<fs::path> paths(names.begin(), names.end());
  if (arguments.has("--pairs") || holds_pairs(paths)) {
    return answer_records(arguments, [&](Json record, std::string_view id, JsonWriter& writer) {
      write_scores(writer, score_record(record, options), id);
    });
  }
  Output output(arguments, paths);
  const std::vector<Score> scores =
      score_files(paths, {.encoding = arguments.text("--encoding")}, options);
  std::string json;
  JsonWriter writer(json);
  write_scores(writer, scores);
  output.write(as_json ? json + '\n' : render_scores(scores));
  output.commit();
  return exit_ok;
}

}  // namespace

extern constexpr Command score_command{
    "score", "ROUGE and other measures of a summary against references, in any script", flags, run};

}  // namespace zubda::cli
