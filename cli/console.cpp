#include "console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>

#include "request/records.hpp"

namespace zubda::cli {
namespace {

/// What the bar on the terminal shows; -1 if there is none.
std::atomic<int> shown_percent = -1;

}  // namespace

void report(std::string_view message) {
  Progress::make_way();
  std::fputs(fmt::format("zubda: {}\n", printable_line(message)).c_str(), stderr);
}

void Progress::show(double done) {
  constexpr int width = 25;
  constexpr std::chrono::milliseconds patience(150);
  static const bool has_terminal = isatty(STDERR_FILENO) != 0;
  if (!has_terminal || std::chrono::steady_clock::now() - start_ < patience) return;
  const int percent = std::clamp(static_cast<int>(100 * done), 0, 100);
  if (shown_percent.exchange(percent) == percent) return;
  const std::string bar(percent * width / 100, '#');
  std::fputs(fmt::format("\r{} [{:<{}}] {:>3}%", label_, bar, width, percent).c_str(), stderr);
}

void Progress::make_way() {
  if (shown_percent.exchange(-1) >= 0) std::fputs("\r\x1b[K", stderr);
}

void show_meaning_progress(const MeaningProgress& progress) {
  static Progress bar("downloading");
  if (!progress.step.empty()) report(progress.step);
  if (progress.bytes > 0) bar.show(progress.bytes_done, progress.bytes);
}

}  // namespace zubda::cli
