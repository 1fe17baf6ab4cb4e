#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

#include "zubda/meaning.hpp"

namespace zubda::cli {

/// One line on standard error.
void report(std::string_view message);

/// A bar on standard error, if that is a terminal. Work that is over at once shows none.
class Progress {
 public:
  explicit Progress(std::string label) : label_(std::move(label)) {}
  ~Progress() { make_way(); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// `done` is from 0 to 1.
  void show(double done);
  void show(std::size_t done, std::size_t total) {
    show(static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(1, total)));
  }
  /// Wipes the bar for other output, until the next show().
  static void make_way();

 private:
  std::string label_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Reports the steps of a model's first use, and draws a bar for its download.
void show_meaning_progress(const MeaningProgress& progress);

}  // namespace zubda::cli
