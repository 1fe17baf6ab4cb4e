#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "request/toolkit.hpp"

namespace zubda::cli {

/// Writes the result of a record, whose id is given as JSON, or throws Error.
using RecordWriter = std::function<void(Json record, std::string_view id, JsonWriter&)>;

/// Answers each JSON line of the "files", or of standard input, with a line: in order, on --threads
/// threads, to --output. A bad record gets an error record. Returns the exit status.
int answer_records(const Arguments& arguments, const RecordWriter& answer);

struct BadRecord {
  std::string message;
  std::string id;
  std::size_t line;
};

/// The lines to write for a block of records, and the errors to report.
struct Results {
  void add_error(const BadRecord& bad);

  std::string text;
  std::vector<std::string> errors;
};

/// As answer_records(), for work that the records of a block share.
int answer_blocks(const Arguments& arguments, const std::function<Results(const Lines&)>& answer);

/// Calls `fail` for each line that is not a record, or for which `visit` throws Error.
void for_each_record(const Lines& lines,
                     const std::function<void(Json record, const std::string& id)>& visit,
                     const std::function<void(const BadRecord&)>& fail);

}  // namespace zubda::cli
