#include "option_flags.hpp"

#include <algorithm>

#include "zubda/meaning.hpp"
#include "zubda/summarize.hpp"

namespace zubda::cli {
namespace {

std::string names_of(const Option& option) {
  std::string names =
      option.flags.empty() ? "--" + std::string(option.name) : std::string(option.flags);
  std::ranges::replace(names, '_', '-');
  return names;
}

std::string last_name_of(const Option& option) { return std::string(last_name(names_of(option))); }

}  // namespace

Flags option_flags(Option::Subjects subjects) {
  Flags flags;
  for (const Option& option : option_table()) {
    if ((option.subject & subjects) == 0) continue;
    flags.push_back({names_of(option), option.placeholder, std::string(option.help)});
  }
  return flags;
}

Flags with_help(Flags flags, std::string_view name, std::string_view help) {
  for (Flag& flag : flags) {
    if (last_name(flag.names) == name) flag.help = help;
  }
  return flags;
}

Flags reference_budget_flags() {
  return with_help(option_flags(Option::budget), "--words",
                   "At most this many words (default: as many as the references)");
}

Request request_from(const Arguments& arguments) {
  std::vector<GivenOption> given;
  for (const Option& option : option_table()) {
    const std::string flag = last_name_of(option);
    if (arguments.has(flag))
      given.push_back({&option, parse_option(option, flag, arguments.list(flag))});
  }
  Request request = make_request(std::move(given));
  request.reading.format = request.table.format = arguments.text("--input-format");
  // Up front, so that a batch fails once, and no request to a server waits for a download.
  if (request.summary.meaning) {
    validate(request.summary);
    load_meaning_model(request.summary.meaning_model);
  }
  return request;
}

std::vector<std::filesystem::path> option_files(const Arguments& arguments) {
  std::vector<std::filesystem::path> files;
  for (const Option& option : option_table()) {
    if (option.placeholder == "FILE") files.emplace_back(arguments.text(last_name_of(option)));
  }
  return files;
}

unsigned threads_from(const Arguments& arguments) {
  constexpr std::size_t most = 4096;
  const auto threads = arguments.count("--threads");
  if (threads == 0U) throw UsageError("--threads must be at least 1");
  return std::min(threads.value_or(0), most);
}

}  // namespace zubda::cli
