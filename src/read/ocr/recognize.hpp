#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/process.hpp"
#include "read/print/page.hpp"
#include "zubda/read.hpp"

namespace zubda {

/// The pages of a file whose text must be recognised.
struct Scans {
  /// From 0, in order.
  std::vector<std::size_t> pages;
  /// Runs a program that prints a page as a picture. Without it, the pages are those of `picture`.
  std::function<ProcessResult(std::size_t page, const ProcessLimits&)> render{};
  /// The options' time limit counts from here.
  std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
  std::string_view picture{};
};

/// Runs tesseract on all cores, and puts what it reads among the file's `pages`.
/// Gives a warning for each reason why some stay unread.
std::vector<std::string> recognize_pages(const Scans& scans, const ReadOptions& options,
                                         std::span<PrintedPage> pages);

/// Throws the Error for a file, such as "a PDF", of which nothing could be read.
[[noreturn]] void refuse_textless(std::string_view file, std::span<const std::string> warnings);

}  // namespace zubda
