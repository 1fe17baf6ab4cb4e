#include "answer.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "read/record.hpp"
#include "record_stream.hpp"
#include "render/json.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return Flags{{"files", "FILE...", "JSON Lines; - or none for standard input"}} + summary_flags() +
         Flags{threads_flag, output_flag};
}

int run(const Arguments& arguments) {
  const Options defaults = options_from(arguments);
  validate(defaults);
  return answer_records(arguments, [&](Json record, std::string_view id, JsonWriter& writer) {
    const Options options = record_options(record, defaults);
    write_summary(writer, summarize_record(record, options), options.all, id);
  });
}

}  // namespace

extern constexpr Command batch_command{
    "batch", "Summarize a stream of JSON records, one a line, in order", flags, run};

}  // namespace zubda::cli
