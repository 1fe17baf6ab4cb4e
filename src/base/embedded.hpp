#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace zubda {

struct EmbeddedFile {
  std::string_view path;
  std::string_view content;
};

/// The files of data/ and models/, compiled in by cmake/Embed.cmake.
std::span<const EmbeddedFile> embedded_files();

/// The content of a path such as "data/languages/en.txt".
inline std::optional<std::string_view> find_embedded(
    std::string_view path, std::span<const EmbeddedFile> files = embedded_files()) {
  for (const EmbeddedFile& file : files) {
    if (file.path == path) return file.content;
  }
  return std::nullopt;
}

}  // namespace zubda
