#include <fmt/format.h>

#include <limits>

#include "console.hpp"
#include "option_flags.hpp"
#include "server/server.hpp"
#include "zubda/summarize.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return Flags{
             {"-p,--port", "N", "The port; 0 for any that is free (default: 8080)"},
             {"--host", "ADDRESS", "Where to listen (default: 127.0.0.1, this machine only)"},
             {"--allow-host", "NAME...", "A name by which browsers reach it, as through a proxy"},
             threads_flag,
             {"--queue", "N", "How many requests may wait for a thread (default: 256)"},
             {"--connections", "N", "Past this many, the longest idle is closed (default: 900)"},
             {"--timeout", "SECONDS", "How long a client may be silent (default: 10)"},
         } +
         option_flags(summary_options);
}

std::size_t count_within(const Arguments& arguments, std::string_view flag, std::size_t otherwise,
                         std::size_t least, std::size_t most) {
  const std::size_t count = arguments.count(flag).value_or(otherwise);
  if (count < least || count > most) {
    throw UsageError(fmt::format("{} must be from {} to {}", flag, least, most));
  }
  return count;
}

int run(const Arguments& arguments) {
  constexpr std::size_t plenty = 1'000'000;
  server::ServerOptions options{.allowed_hosts = arguments.list("--allow-host"),
                                .threads = threads_from(arguments),
                                .defaults = request_from(arguments)};
  options.host = arguments.text("--host", options.host);
  options.port =
      count_within(arguments, "--port", options.port, 0, std::numeric_limits<std::uint16_t>::max());
  options.queue = count_within(arguments, "--queue", options.queue, 0, plenty);
  options.connections = count_within(arguments, "--connections", options.connections, 1, plenty);
  options.timeout = std::chrono::seconds(
      count_within(arguments, "--timeout", options.timeout.count(), 1, plenty));
  validate(options.defaults.summary);

  server::serve(options, [](const server::Address& address) {
    report(fmt::format("serving on {}", address.url));
    if (!address.is_loopback)
      report("anyone who can reach this address can use it: it has no login");
  });
  return exit_ok;
}

}  // namespace

extern constexpr Command serve_command{"serve", "Serve a web page and an HTTP API", flags, run};

}  // namespace zubda::cli
