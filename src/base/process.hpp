#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace zubda {

struct ProcessLimits {
  std::chrono::milliseconds time;
  std::size_t output_bytes;
};

struct ProcessResult {
  enum class End : std::uint8_t { exited, crashed, not_installed, timed_out, too_much_output };

  End end = End::exited;
  /// The exit status, or the signal's number after a crash.
  int status = 0;
  std::string output{};
  /// The last few kilobytes of standard error.
  std::string errors{};

  bool succeeded() const { return end == End::exited && status == 0; }
  /// Where programs say why they gave up. Printable ASCII, fit for a one-line message.
  std::string last_error_line() const;
};

/// Runs `command[0]`, found on the PATH, with the other elements as its arguments and `input` as
/// its standard input. No shell reads them. A program that passes a limit is killed.
/// Safe to call from many threads. Throws Error if the system cannot start a process.
ProcessResult run_process(std::vector<std::string> command, std::string_view input,
                          const ProcessLimits& limits);

/// Gives each later program a process group of its own, so that ending it ends what it started too.
/// The terminal's Ctrl-C then no longer reaches it, so a signal handler must call end_children().
void isolate_children();
/// Ends the isolated programs that are running. Safe in a signal handler.
void end_children();

}  // namespace zubda
