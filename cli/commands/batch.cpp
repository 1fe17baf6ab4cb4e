#include <variant>

#include "answer.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "read/record.hpp"
#include "record_stream.hpp"
#include "render/json.hpp"
#include "translation.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return Flags{{"files", "FILE...", "JSON Lines; - or none for standard input"}} + summary_flags() +
         Translation::flags() + Flags{threads_flag, output_flag};
}

/// A translator may take seconds to start, so the records of a block share one run of it.
Results summarize_and_translate(const Lines& lines, const Options& defaults,
                                Translation& translation) {
  struct GoodRecord {
    std::size_t summary;
    bool all;
    std::string id;
  };
  std::vector<std::variant<GoodRecord, BadRecord>> records;
  std::vector<Summary> summaries;
  for_each_record(
      lines,
      [&](Json record, const std::string& id) {
        const Options options = record_options(record, defaults);
        summaries.push_back(summarize_record(record, options));
        records.emplace_back(GoodRecord{summaries.size() - 1, options.all, id});
      },
      [&](const BadRecord& bad) { records.emplace_back(bad); });

  Results results{.text = {}, .errors = translation.apply(summaries)};
  for (const auto& record : records) {
    if (const auto* good = std::get_if<GoodRecord>(&record)) {
      JsonWriter writer(results.text);
      write_summary(writer, summaries[good->summary], good->all, good->id);
      results.text += '\n';
    } else {
      results.add_error(std::get<BadRecord>(record));
    }
  }
  return results;
}

int run(const Arguments& arguments) {
  const Options defaults = options_from(arguments);
  validate(defaults);
  if (Translation translation(arguments); translation.is_wanted()) {
    return answer_blocks(arguments, [&](const Lines& lines) {
      return summarize_and_translate(lines, defaults, translation);
    });
  }
  return answer_records(arguments, [&](Json record, std::string_view id, JsonWriter& writer) {
    const Options options = record_options(record, defaults);
    write_summary(writer, summarize_record(record, options), options.all, id);
  });
}

}  // namespace

extern constexpr Command batch_command{
    "batch", "Summarize a stream of JSON records, one a line, in order", flags, run};

}  // namespace zubda::cli
