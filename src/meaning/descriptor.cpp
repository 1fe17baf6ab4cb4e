#include "meaning/descriptor.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "zubda/error.hpp"

namespace zubda::meaning {

Descriptor::Descriptor(std::filesystem::path path, int flags)
    : path_(std::move(path)), number_(open(path_.c_str(), flags | O_CLOEXEC, DEFFILEMODE)) {
  if (number_ < 0) fail();
}

Descriptor::~Descriptor() { close(number_); }

std::size_t Descriptor::size() const {
  struct stat status{};
  if (fstat(number_, &status) != 0) fail();
  return status.st_size;
}

void Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(number_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) fail();
    if (count > 0) bytes.remove_prefix(count);
  }
}

void Descriptor::clear() const {
  if (ftruncate(number_, 0) != 0) fail();
}

void Descriptor::sync() const {
  if (fsync(number_) != 0) fail();
}

bool Descriptor::try_lock() const {
  if (flock(number_, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno != EWOULDBLOCK) fail();
  return false;
}

void Descriptor::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw Error(fmt::format("{}: {}", path_.string(), cause));
}

}  // namespace zubda::meaning
