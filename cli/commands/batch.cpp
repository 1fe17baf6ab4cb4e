#include <variant>

#include "option_flags.hpp"
#include "output.hpp"
#include "record_stream.hpp"
#include "request/answer.hpp"
#include "request/records.hpp"
#include "translation.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return Flags{{"files", "FILE...", "JSON Lines; - or none for standard input"}} +
         option_flags(summary_options | Option::translation) + Flags{threads_flag, output_flag};
}

/// A translator may take seconds to start, so the records of a block share one run of it.
Results summarize_and_translate(const Lines& lines, const Request& defaults,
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
        const Request request = record_request(record, summary_options, defaults);
        summaries.push_back(answer(record_content(record), request).summary);
        records.emplace_back(GoodRecord{summaries.size() - 1, request.summary.all, id});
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
  const Request defaults = request_from(arguments);
  validate(defaults.summary);
  if (Translation translation(defaults); translation.is_wanted()) {
    return answer_blocks(arguments, [&](const Lines& lines) {
      return summarize_and_translate(lines, defaults, translation);
    });
  }
  return answer_records(arguments, [&](Json record, std::string_view id, JsonWriter& writer) {
    const Request request = record_request(record, summary_options, defaults);
    write_summary(writer, answer(record_content(record), request).summary, request.summary.all, id);
  });
}

}  // namespace

extern constexpr Command batch_command{
    "batch", "Summarize a stream of JSON records, one a line, in order", flags, run};

}  // namespace zubda::cli
