#pragma once

#include <functional>
#include <string_view>

#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "command.hpp"

namespace zubda::cli {

/// Writes the result of a record, whose id is given as JSON, or throws Error.
using Answer = std::function<void(Json record, std::string_view id, JsonWriter&)>;

/// Answers each JSON line of the "files", or of standard input, with a line: in order, on --threads
/// threads, to --output. A bad record gets an error record. Returns the exit status.
int answer_records(const Arguments& arguments, const Answer& answer);

}  // namespace zubda::cli
