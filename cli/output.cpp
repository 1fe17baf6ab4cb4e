#include "output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

#include "zubda/error.hpp"

namespace zubda::cli {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> file_to_remove = nullptr;

extern "C" void remove_file_and_end(int signal) {
  if (const char* file = file_to_remove) unlink(file);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void remove_if_interrupted(const std::string& file) {
  file_to_remove = file.c_str();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, remove_file_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

}  // namespace

Output::Output(const Arguments& arguments, std::span<const fs::path> inputs) {
  if (arguments.text("--output", "-") == "-") return;
  name_ = arguments.text("--output");
  std::error_code error;
  const fs::file_status status = fs::status(name_, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    descriptor_ = open(name_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  std::vector<fs::path> read(inputs.begin(), inputs.end());
  read.insert(read.end(), {arguments.text("--model"), arguments.text("--roots")});
  for (const fs::path& input : read) {
    if (fs::equivalent(input == "-" ? "/dev/stdin" : input, name_, error)) {
      throw UsageError(fmt::format("{}: the output would overwrite an input", name_));
    }
  }
  // Through a link, it is the file that gets replaced.
  target_ = fs::exists(status) ? fs::canonical(name_) : fs::path(name_);
  temporary_ = target_.parent_path() / fmt::format(".zubda-{}.tmp", getpid());
  const mode_t mode = fs::exists(status) ? static_cast<mode_t>(status.permissions()) : 0666;
  descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (descriptor_ < 0) fail();
  remove_if_interrupted(temporary_);
}

Output::~Output() {
  if (descriptor_ != STDOUT_FILENO) close(descriptor_);
  if (temporary_.empty()) return;
  file_to_remove = nullptr;
  unlink(temporary_.c_str());
}

void Output::write(std::string_view bytes) {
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
