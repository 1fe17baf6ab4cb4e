#pragma once

#include <fcntl.h>

#include <cstddef>
#include <filesystem>
#include <string_view>

namespace zubda::meaning {

/// An open file. Each failure, such as a full disk, is an Error that names the file and the cause.
class Descriptor {
 public:
  /// `flags` are those of open(2).
  Descriptor(std::filesystem::path path, int flags);
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int number() const { return number_; }
  std::size_t size() const;
  void write(std::string_view bytes) const;
  void clear() const;
  /// Returns once the disk has all that was written.
  void sync() const;
  /// Takes the file's lock, until it is closed or the process ends. False if another has it.
  bool try_lock() const;

  /// Throws the Error for `errno`.
  [[noreturn]] void fail() const;

 private:
  std::filesystem::path path_;
  int number_;
};

}  // namespace zubda::meaning
