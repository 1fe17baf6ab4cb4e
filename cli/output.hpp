#pragma once

#include <exception>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "command.hpp"

namespace zubda::cli {

inline const Flag output_flag{"-o,--output", "FILE",
                              "Write here, all or nothing, and not to standard output"};

/// Whether the result goes straight to a person.
bool goes_to_terminal(const Arguments& arguments);

/// The reader has gone, which is no error.
struct PipeClosed : std::exception {};

/// Standard output, or a file that appears, whole, only at commit().
class Output {
 public:
  Output() = default;
  /// Follows `output_flag`. Throws UsageError if that names an input, or a file in an input folder.
  explicit Output(const Arguments& arguments, std::span<const std::filesystem::path> inputs = {});
  ~Output();
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  /// Unbuffered. Throws PipeClosed, or Error for a full disk.
  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::string name_ = "standard output";
  std::filesystem::path target_;
  /// Empty when writing straight to a device or a pipe.
  std::string temporary_;
  int descriptor_ = 1;
};

}  // namespace zubda::cli
