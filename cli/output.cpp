#include "output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <optional>

#include "console.hpp"
#include "option_flags.hpp"
#include "request/toolkit.hpp"
#include "signals.hpp"

namespace zubda::cli {
namespace {

namespace fs = std::filesystem;

/// The open descriptor that a name such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptor_named(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int links = 0; links < most_links && fs::is_symlink(path, error); ++links) {
    if (fs::equivalent(path.parent_path(), "/proc/self/fd", error))
      return std::stoi(path.filename());
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return std::nullopt;
}

/// Whether the input is that file, or a folder that holds it.
bool holds(const fs::path& input, const fs::path& file) {
  std::error_code error;
  const auto is_the_file = [&](const fs::path& path) { return fs::equivalent(path, file, error); };
  if (!fs::is_directory(input, error)) return is_the_file(input == "-" ? "/dev/stdin" : input);
  const fs::recursive_directory_iterator entries(
      input, fs::directory_options::skip_permission_denied, error);
  return std::any_of(begin(entries), end(entries), is_the_file);
}

}  // namespace

bool goes_to_terminal(const Arguments& arguments) {
  return arguments.text("--output", "-") == "-" && isatty(STDOUT_FILENO) != 0;
}

Output::Output(const Arguments& arguments, std::span<const fs::path> inputs) {
  if (arguments.text("--output", "-") == "-") return;
  name_ = arguments.text("--output");
  struct stat existing{};
  const bool exists = stat(name_.c_str(), &existing) == 0;
  // The shell has opened it already, perhaps to append.
  const std::optional<int> open_already = descriptor_named(name_);
  if (open_already || (exists && !S_ISREG(existing.st_mode))) {
    descriptor_ = open_already ? fcntl(*open_already, F_DUPFD_CLOEXEC, 0)
                               : open(name_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  const auto holds_output = [&](const fs::path& input) { return holds(input, name_); };
  if (exists && (std::ranges::any_of(inputs, holds_output) ||
                 std::ranges::any_of(option_files(arguments), holds_output))) {
    throw UsageError(fmt::format("{}: the output would overwrite an input", name_));
  }
  // Through a link, it is the file that gets replaced.
  target_ = exists ? fs::canonical(name_) : fs::path(name_);
  temporary_ = target_.parent_path() / fmt::format(".zubda-{}.tmp", getpid());
  descriptor_ =
      open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
  if (descriptor_ < 0) fail();
  remove_on_signal(temporary_.c_str());
  if (!exists) return;
  // Only root may give a file away, and some file systems have no modes. Neither spoils the result.
  std::ignore = fchown(descriptor_, geteuid() == 0 ? existing.st_uid : -1, existing.st_gid);
  std::ignore = fchmod(descriptor_, existing.st_mode & ACCESSPERMS);
}

Output::~Output() {
  if (descriptor_ != STDOUT_FILENO) close(descriptor_);
  if (temporary_.empty()) return;
  remove_on_signal(nullptr);
  unlink(temporary_.c_str());
}

void Output::write(std::string_view bytes) {
  if (temporary_.empty()) Progress::make_way();
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EPIPE) {
      throw PipeClosed();
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void Output::commit() {
  if (temporary_.empty()) return;
  if (fsync(descriptor_) != 0 || rename(temporary_.c_str(), target_.c_str()) != 0) fail();
}

void Output::fail() const {
  throw Error(fmt::format("{}: {}", name_, std::generic_category().message(errno)));
}

}  // namespace zubda::cli
