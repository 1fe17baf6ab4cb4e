#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "zubda/document.hpp"

namespace zubda {

/// A file open for reading. The path "-" is standard input. Errors begin with its name.
class InputFile {
 public:
  explicit InputFile(const std::filesystem::path& path);
  ~InputFile();
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  const std::string& name() const { return name_; }
  /// Known for regular files only.
  std::optional<std::size_t> size() const;
  /// Appends what is there, up to `most` bytes, and says how many: 0 at the end.
  std::size_t append_to(std::string& buffer, std::size_t most);

 private:
  std::string name_;
  int descriptor_;
};

/// Refuses a file over `limit` without reading it all.
std::string read_whole_file(const std::filesystem::path& path,
                            std::size_t limit = max_document_bytes);

/// Throws the Error for input of `size` bytes, if that is over the limit.
void check_size(std::size_t size, std::string_view name, std::size_t limit = max_document_bytes);

}  // namespace zubda
