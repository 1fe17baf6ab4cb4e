#include "translate/program.hpp"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <utility>

#include "base/process.hpp"

namespace zubda {
namespace {

using Lines = std::vector<std::string>;
using Command = std::vector<std::string>;

Command split_command(std::string_view command) {
  Command words;
  bool in_word = false;
  char quote = 0;
  for (const char byte : command) {
    if (quote == 0 && absl::ascii_isspace(byte)) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (quote == 0 && (byte == '"' || byte == '\'')) {
      quote = byte;
    } else if (byte == quote) {
      quote = 0;
    } else {
      words.back() += byte;
    }
  }
  if (quote != 0) throw UsageError(fmt::format("the translator's command has an open {}", quote));
  if (words.empty()) throw UsageError("the translator's command is empty");
  return words;
}

/// Generous, since a first run may download a model, and only meant to end a runaway program.
ProcessLimits limits_for(const Lines& lines, std::string_view input) {
  return {std::chrono::minutes(30) + std::chrono::seconds(5) * lines.size(),
          (1 << 20) + 20 * input.size()};
}

std::string explain_failure(const ProcessResult& result, std::string_view program) {
  using End = ProcessResult::End;
  if (result.end == End::not_installed) {
    return program == default_translator
               ? "is not installed: pip install 'zubda[translate]', or name another translator"
               : "was not found";
  }
  if (result.end == End::timed_out) return "ran out of time";
  if (result.end == End::too_much_output) return "printed far more than a translation";
  if (result.end == End::crashed) return fmt::format("was ended by signal {}", result.status);
  const std::string cause = result.last_error_line();
  return fmt::format("failed with status {}{}{}", result.status, cause.empty() ? "" : ": ", cause);
}

Lines lines_of(std::string_view output) {
  Lines lines;
  while (!output.empty()) {
    lines.emplace_back(output.substr(0, output.find('\n')));
    output.remove_prefix(std::min(output.size(), lines.back().size() + 1));
  }
  return lines;
}

Translator running(Command command) {
  return [command = std::move(command)](const Lines& lines, const std::string& from,
                                        const std::string& to) {
    Command filled = command;
    for (std::string& word : filled) absl::StrReplaceAll({{"{from}", from}, {"{to}", to}}, &word);
    const std::string input = fmt::format("{}\n", fmt::join(lines, "\n"));
    const ProcessResult result = run_process(filled, input, limits_for(lines, input));
    if (result.succeeded()) return lines_of(result.output);
    throw Error(fmt::format("the translator {} {}", filled[0], explain_failure(result, filled[0])));
  };
}

}  // namespace

Translator program_translator(std::string_view command) { return running(split_command(command)); }

Translator default_program_translator() {
  // pip puts the two programs side by side, in a folder that need not be on the PATH.
  std::error_code ignored;
  const std::filesystem::path beside =
      std::filesystem::read_symlink("/proc/self/exe", ignored).replace_filename(default_translator);
  const bool is_beside = std::filesystem::exists(beside, ignored) && beside.is_absolute();
  return running({is_beside ? beside.string() : std::string(default_translator), "--from", "{from}",
                  "--to", "{to}"});
}

}  // namespace zubda
