#include "zubda/read.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/file.hpp"
#include "read/decode.hpp"

namespace zubda {

Document read_file(const std::filesystem::path& file, const ReadOptions& options) {
  return read_bytes(read_whole_file(file), file == "-" ? "standard input" : file.string(), options);
}

Document read_bytes(std::string bytes, const std::string& name, const ReadOptions& options) {
  check_size(bytes.size(), name);
  try {
    return {.text = decode(std::move(bytes), options.encoding), .source = name};
  } catch (const UsageError&) {
    throw;
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", name, error.what()));
  }
}

std::vector<std::filesystem::path> list_files(const std::filesystem::path& path) {
  if (!std::filesystem::is_directory(path)) return {path};
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace zubda
