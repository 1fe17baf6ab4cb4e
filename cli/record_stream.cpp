#include "record_stream.hpp"

#include <fmt/format.h>

#include "console.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "request/records.hpp"
#include "request/toolkit.hpp"

namespace zubda::cli {

void Results::add_error(const BadRecord& bad) {
  JsonWriter writer(text);
  write_error(writer, bad.message, bad.id, bad.line);
  text += '\n';
  errors.push_back(fmt::format("line {}: {}", bad.line, bad.message));
}

void for_each_record(const Lines& lines,
                     const std::function<void(Json record, const std::string& id)>& visit,
                     const std::function<void(const BadRecord&)>& fail) {
  thread_local JsonParser parser;
  if (lines.after_overlong) {
    fail({fmt::format("over the limit of {} MiB a line", LineReader::longest_line >> 20), "",
          lines.first_number - 1});
  }
  lines.for_each([&](std::string_view line, std::size_t number) {
    std::string id;
    try {
      const Json record = parser.parse(line);
      id = record_id(record);
      visit(record, id);
    } catch (const Error& error) {
      fail({error.what(), id, number});
    }
  });
}

int answer_records(const Arguments& arguments, const RecordWriter& answer) {
  return answer_blocks(arguments, [&](const Lines& lines) {
    Results results;
    std::size_t whole = 0;
    for_each_record(
        lines,
        [&](Json record, const std::string& id) {
          JsonWriter writer(results.text);
          answer(record, id, writer);
          whole = (results.text += '\n').size();
        },
        [&](const BadRecord& bad) {
          results.text.resize(whole);
          results.add_error(bad);
          whole = results.text.size();
        });
    return results;
  });
}

int answer_blocks(const Arguments& arguments, const std::function<Results(const Lines&)>& answer) {
  const std::vector<std::string> names = arguments.list("files");
  std::vector<std::filesystem::path> paths(names.begin(), names.end());
  if (paths.empty()) paths.emplace_back("-");
  const unsigned threads = threads_from(arguments);
  Output output(arguments, paths);
  bool failed = false;
  bool delivered = false;
  for (const std::filesystem::path& path : paths) {
    std::optional<LineReader> reader;
    try {
      reader.emplace(path);
    } catch (const Error& error) {
      report(error.what());
      failed = true;
      continue;
    }
    run_in_order(threads, [&]() -> Job {
      std::optional<Lines> lines = reader->next();
      if (!lines) return nullptr;
      return [&, lines = std::move(*lines)]() -> Delivery {
        return [&, results = answer(lines)] {
          for (const std::string& error : results.errors) {
            report(fmt::format("{}: {}", reader->name(), error));
            failed = true;
          }
          output.write(results.text);
        };
      };
    });
    delivered = true;
  }
  if (delivered) output.commit();
  return failed ? exit_bad_input : exit_ok;
}

}  // namespace zubda::cli
