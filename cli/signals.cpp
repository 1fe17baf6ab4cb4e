#include "signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

#include "request/toolkit.hpp"

namespace zubda::cli {
namespace {

std::atomic<const char*> file_to_remove = nullptr;

extern "C" void clean_up_and_end(int signal) {
  if (const char* file = file_to_remove) unlink(file);
  end_children();  // NOLINT(bugprone-signal-handler): it calls only kill()
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void clean_up_on_signals() {
  isolate_children();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    // As under nohup.
    if (std::signal(signal, clean_up_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

void remove_on_signal(const char* file) { file_to_remove = file; }

}  // namespace zubda::cli
