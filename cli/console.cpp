#include "console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "render/text.hpp"

namespace zubda::cli {

void report(std::string_view message) {
  std::fputs(fmt::format("zubda: {}\n", printable_line(message)).c_str(), stderr);
}

void Progress::show(double done) {
  constexpr int width = 25;
  const int percent = std::clamp(static_cast<int>(100 * done), 0, 100);
  if (percent == shown_percent_ || isatty(STDERR_FILENO) == 0) return;
  shown_percent_ = percent;
  const std::string bar(percent * width / 100, '#');
  std::fputs(fmt::format("\r{} [{:<{}}] {:>3}%", label_, bar, width, percent).c_str(), stderr);
}

void Progress::clear() {
  if (shown_percent_ >= 0) std::fputs("\r\x1b[K", stderr);
  shown_percent_ = -1;
}

}  // namespace zubda::cli
