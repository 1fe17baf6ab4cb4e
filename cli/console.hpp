#pragma once

#include <string>
#include <string_view>

namespace zubda::cli {

/// One line on standard error.
void report(std::string_view message);

/// A bar on standard error, if that is a terminal.
class Progress {
 public:
  explicit Progress(std::string label) : label_(std::move(label)) {}
  ~Progress() { clear(); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// `done` is from 0 to 1.
  void show(double done);
  /// Makes way for other output, until the next show().
  void clear();

 private:
  std::string label_;
  int shown_percent_ = -1;
};

}  // namespace zubda::cli
