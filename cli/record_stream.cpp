#include "record_stream.hpp"

#include <fmt/core.h>

#include "base/parallel.hpp"
#include "console.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "read/lines.hpp"
#include "read/record.hpp"
#include "render/json.hpp"

namespace zubda::cli {
namespace {

struct Results {
  void add_error(std::string_view message, std::string_view id, std::size_t line) {
    JsonWriter writer(text);
    write_error(writer, message, id, line);
    text += '\n';
    errors.push_back(fmt::format("line {}: {}", line, message));
  }

  std::string text;
  std::vector<std::string> errors;
};

Results answer_lines(const Lines& lines, const Answer& answer) {
  thread_local JsonParser parser;
  Results results;
  if (lines.after_overlong) {
    results.add_error(
        fmt::format("over the limit of {} MiB a line", LineReader::longest_line >> 20), {},
        lines.first_number - 1);
  }
  lines.for_each([&](std::string_view line, std::size_t number) {
    const std::size_t start = results.text.size();
    std::string id;
    try {
      const Json record = parser.parse(line);
      id = record_id(record);
      JsonWriter writer(results.text);
      answer(record, id, writer);
      results.text += '\n';
    } catch (const Error& error) {
      results.text.resize(start);
      results.add_error(error.what(), id, number);
    }
  });
  return results;
}

}  // namespace

int answer_records(const Arguments& arguments, const Answer& answer) {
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
        return [&, results = answer_lines(lines, answer)] {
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
