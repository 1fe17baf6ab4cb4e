#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "zubda/document.hpp"
#include "zubda/error.hpp"

namespace zubda {

struct ReadOptions {
  /// "text", "html", "markdown", "docx" or "pdf". When empty, it follows from the name's
  /// extension, or else from the leading bytes.
  std::string format{};
  /// Such as "windows-1256". When empty: UTF-8, or what a byte-order mark or the page declares.
  std::string encoding{};
};

/// Both throw an Error that begins with the file's name.
Document read_file(const std::filesystem::path& file, const ReadOptions& options = {});
Document read_bytes(std::string bytes, const std::string& name, const ReadOptions& options = {});

/// The documents below a folder, in order of their paths; any other path stands for itself.
std::vector<std::filesystem::path> list_files(const std::filesystem::path& path);

}  // namespace zubda
