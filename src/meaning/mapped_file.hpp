#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace zubda::meaning {

/// A file in memory, read as its pages are touched and shared with other processes.
class MappedFile {
 public:
  /// Throws an Error that begins with the path.
  explicit MappedFile(const std::filesystem::path& path);
  ~MappedFile();
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;

  std::string_view bytes() const { return bytes_; }
  /// Gives back the memory of the pages read so far. They stay readable.
  void release() const;
  /// Visits the whole file, holding only a little of it in memory at a time.
  void for_each_chunk(const std::function<void(std::string_view)>& visit) const;

 private:
  std::string_view bytes_;
};

}  // namespace zubda::meaning
