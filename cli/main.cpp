#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <new>
#include <span>

#include "command_table.hpp"
#include "console.hpp"
#include "output.hpp"
#include "signals.hpp"
#include "zubda/summarize.hpp"

namespace zubda::cli {
namespace {

std::string list_of_commands() {
  std::string list = "Commands (each has its own --help):\n";
  for (const Command* command : command_table) {
    list += fmt::format("  {:<12}{}\n", command->name, command->description);
  }
  return list + "\nExit status: 0, 1 for bad input, 2 for bad usage.";
}

CLI::Option* declare(CLI::App& app, const Flag& flag) {
  const std::string& names = flag.names;
  const std::string& help = flag.help;
  if (flag.value.empty()) return app.add_flag(names, help)->disable_flag_override();
  CLI::Option* option =
      app.add_option(names, CLI::callback_t(), help)->type_name(std::string(flag.value));
  if (!flag.value.ends_with("...")) return option->take_last();
  option->take_all();
  // A flag takes one value each time, so that file names can follow it.
  if (names.starts_with('-')) return option;
  // CLI11 writes a positional's dots itself.
  option->type_name(std::string(flag.value.substr(0, flag.value.find('.'))));
  return option->expected(0, -1)->allow_extra_args();
}

int print(std::string_view text) {
  Output().write(text);
  return exit_ok;
}

int run(std::span<char*> words) {
  const auto named = std::ranges::find_if(command_table, [&](const Command* command) {
    return !words.empty() && command->name == words.front();
  });
  const bool is_named = named != command_table.end();
  const Command& command = is_named ? **named : *command_table.front();

  CLI::App app(std::string(command.description),
               is_named ? fmt::format("zubda {}", command.name) : "zubda");
  if (!is_named) app.footer(list_of_commands());
  app.set_version_flag("--version", fmt::format("zubda {}", version()));
  std::vector<std::pair<std::string, CLI::Option*>> options;
  for (const Flag& flag : command.flags()) {
    options.emplace_back(last_name(flag.names), declare(app, flag));
  }
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend() - (is_named ? 1 : 0)));
  } catch (const CLI::CallForHelp&) {
    return print(app.help());
  } catch (const CLI::CallForVersion& call) {
    return print(fmt::format("{}\n", call.what()));
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{} (see {} --help)", error.what(), app.get_name()));
  }
  Arguments arguments;
  for (const auto& [name, option] : options) {
    if (option->count() > 0) arguments.values.emplace(name, option->results());
  }
  return command.run(arguments);
}

}  // namespace
}  // namespace zubda::cli

int main(int argc, char** argv) {
  using namespace zubda::cli;
  // Failed writes then come back as errors, and no temporary file is left behind.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  clean_up_on_signals();
  zubda::observe_meaning_model(show_meaning_progress);
  try {
    return run(std::span(argv + 1, argv + argc));
  } catch (const PipeClosed&) {
    return exit_ok;
  } catch (const zubda::UsageError& error) {
    report(error.what());
    return exit_bad_usage;
  } catch (const std::bad_alloc&) {
    report("out of memory");
  } catch (const std::exception& error) {
    report(error.what());
  }
  return exit_bad_input;
}
