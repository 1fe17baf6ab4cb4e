#include "base/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "zubda/error.hpp"

namespace zubda {
namespace {

[[noreturn]] void fail_with_errno(std::string_view name) {
  throw Error(fmt::format("{}: {}", name, std::generic_category().message(errno)));
}

}  // namespace

InputFile::InputFile(const std::filesystem::path& path)
    : name_(path == "-" ? "standard input" : path.string()),
      descriptor_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail_with_errno(name_);
}

InputFile::~InputFile() { close(descriptor_); }

std::optional<std::size_t> InputFile::size() const {
  struct stat status{};
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

std::size_t InputFile::append_to(std::string& buffer, std::size_t most) {
  const std::size_t before = buffer.size();
  buffer.resize(before + most);
  ssize_t count = 0;
  do {
    count = read(descriptor_, buffer.data() + before, most);
  } while (count < 0 && errno == EINTR);
  if (count < 0) fail_with_errno(name_);
  buffer.resize(before + count);
  return count;
}

std::string read_whole_file(const std::filesystem::path& path, std::size_t limit) {
  constexpr std::size_t step = 64 << 10;
  InputFile file(path);
  const std::size_t expected = file.size().value_or(0);
  check_size(expected, file.name(), limit);
  std::string bytes;
  // One byte more than is expected shows where the end is, and a small file stays small.
  bytes.reserve(expected + 1);
  const auto room = [&] {
    return bytes.size() <= expected && expected > 0 ? expected + 1 - bytes.size() : step;
  };
  while (file.append_to(bytes, room()) > 0) check_size(bytes.size(), file.name(), limit);
  if (expected == 0) bytes.shrink_to_fit();
  return bytes;
}

void check_size(std::size_t size, std::string_view name, std::size_t limit) {
  if (size > limit) throw Error(fmt::format("{}: over the limit of {} MiB", name, limit >> 20));
}

}  // namespace zubda
