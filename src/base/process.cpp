#include "base/process.hpp"

#include <absl/strings/ascii.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

#include "zubda/error.hpp"

namespace zubda {
namespace {

using Clock = std::chrono::steady_clock;
using End = ProcessResult::End;

constexpr std::size_t kept_error_bytes = 8 << 10;

[[noreturn]] void fail(int code) {
  throw Error(fmt::format("cannot run a program: {}", std::generic_category().message(code)));
}

/// One of a child's standard streams. A pipe, since scripts cannot open a socket as /dev/stdin.
class Channel {
 public:
  explicit Channel(int stream) {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0) fail(errno);
    if (stream == STDIN_FILENO) std::swap(ends_[0], ends_[1]);
    fcntl(ours(), F_SETFL, O_NONBLOCK);
  }
  ~Channel() {
    close_ours();
    close_theirs();
  }
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  int ours() const { return ends_[0]; }
  int theirs() const { return ends_[1]; }
  bool is_open() const { return ours() >= 0; }
  void close_ours() { close_end(ends_[0]); }
  void close_theirs() { close_end(ends_[1]); }

  /// Sends what the child will take now, and removes it from `input`.
  void send_from(std::string_view& input) {
    const ssize_t count = write(ours(), input.data(), input.size());
    if (count > 0) input.remove_prefix(count);
    if (input.empty() || is_final_error(count)) close_ours();
  }

  void receive_into(std::string& text) {
    std::array<char, 32 << 10> buffer;
    const ssize_t count = read(ours(), buffer.data(), buffer.size());
    if (count > 0) text.append(buffer.data(), count);
    if (count == 0 || is_final_error(count)) close_ours();
  }

 private:
  static bool is_final_error(ssize_t count) {
    return count < 0 && errno != EAGAIN && errno != EINTR;
  }
  static void close_end(int& end) {
    if (end >= 0) close(std::exchange(end, -1));
  }

  std::array<int, 2> ends_{};
};

/// Indexed by descriptor: input, output, errors.
using Streams = std::array<Channel, 3>;

std::atomic<bool> children_are_isolated = false;
/// The isolated children, for a signal handler, which can take no lock. A free slot holds 0.
std::array<std::atomic<pid_t>, 1024> running_groups;

void replace_group(pid_t from, pid_t to) {
  for (std::atomic<pid_t>& slot : running_groups) {
    if (pid_t expected = from; slot.compare_exchange_strong(expected, to)) return;
  }
}

std::atomic<int> children_starting = 0;

/// Holds signals back until a new child is in `running_groups`, where their handler looks for it.
class Starting {
 public:
  Starting() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual_mask_);
    ++children_starting;
  }
  ~Starting() {
    --children_starting;
    pthread_sigmask(SIG_SETMASK, &usual_mask_, nullptr);
  }
  Starting(const Starting&) = delete;
  Starting& operator=(const Starting&) = delete;

  const sigset_t& usual_mask() const { return usual_mask_; }

 private:
  sigset_t usual_mask_{};
};

/// A process that does not outlive this object.
class Child {
 public:
  Child() = default;
  ~Child() {
    if (id_ == 0) return;
    kill(is_isolated_ ? -id_ : id_, SIGKILL);
    if (is_isolated_) replace_group(id_, 0);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// False if there is no such program.
  bool start(std::vector<std::string>& command, Streams& streams) {
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](auto& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream)
      posix_spawn_file_actions_adddup2(&actions, streams[stream].theirs(), stream);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    const Starting starting;
    posix_spawnattr_setsigmask(&attributes, &starting.usual_mask());
    posix_spawnattr_setflags(&attributes, is_isolated_
                                              ? POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP
                                              : POSIX_SPAWN_SETSIGMASK);
    pid_t id = 0;
    const int code =
        posix_spawnp(&id, command.at(0).c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    // Their end of the input stays open here, so that writing never raises SIGPIPE.
    streams[STDOUT_FILENO].close_theirs();
    streams[STDERR_FILENO].close_theirs();
    if (code == ENOENT || code == ENOTDIR) return false;
    if (code != 0) fail(code);
    id_ = id;
    if (is_isolated_) replace_group(0, id_);
    return true;
  }

  /// Notes how the process ended, if it has.
  bool has_ended(ProcessResult& result) {
    int status = 0;
    if (waitpid(id_, &status, WNOHANG) == 0) return false;
    if (is_isolated_) replace_group(id_, 0);
    id_ = 0;
    result.end = WIFEXITED(status) ? End::exited : End::crashed;
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    return true;
  }

 private:
  pid_t id_ = 0;
  bool is_isolated_ = children_are_isolated;
};

/// Waits a moment for the child to read or write, and serves it.
void exchange(Streams& streams, std::string_view& input, ProcessResult& result) {
  constexpr int patience_ms = 20;
  auto& [in, out, errors] = streams;
  std::array<pollfd, 3> waits{
      {{in.ours(), POLLOUT, 0}, {out.ours(), POLLIN, 0}, {errors.ours(), POLLIN, 0}}};
  if (poll(waits.data(), waits.size(), patience_ms) < 0 && errno != EINTR) fail(errno);
  if (waits[0].revents != 0) in.send_from(input);
  if (waits[1].revents != 0) out.receive_into(result.output);
  if (waits[2].revents != 0) errors.receive_into(result.errors);
  if (result.errors.size() > kept_error_bytes)
    result.errors.erase(0, result.errors.size() - kept_error_bytes);
}

}  // namespace

std::string ProcessResult::last_error_line() const {
  std::string line = errors;
  absl::StripTrailingAsciiWhitespace(&line);
  line.erase(0, line.rfind('\n') + 1);
  std::ranges::replace_if(line, [](char byte) { return !absl::ascii_isprint(byte); }, '?');
  return line;
}

void isolate_children() { children_are_isolated = true; }

void end_children() {
  while (children_starting > 0) std::this_thread::yield();
  for (const pid_t group : running_groups) {
    if (group != 0) kill(-group, SIGKILL);
  }
}

ProcessResult run_process(std::vector<std::string> command, std::string_view input,
                          const ProcessLimits& limits) {
  const auto deadline = Clock::now() + limits.time;
  Streams streams{Channel(STDIN_FILENO), Channel(STDOUT_FILENO), Channel(STDERR_FILENO)};
  Child child;
  if (!child.start(command, streams)) return {.end = End::not_installed};
  ProcessResult result;
  while (Clock::now() < deadline) {
    if (streams[STDOUT_FILENO].is_open() || streams[STDERR_FILENO].is_open()) {
      exchange(streams, input, result);
      if (result.output.size() > limits.output_bytes) return {.end = End::too_much_output};
    } else if (child.has_ended(result)) {
      return result;
    } else {
      streams[STDIN_FILENO].close_ours();
      std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
  }
  return {.end = End::timed_out, .errors = std::move(result.errors)};
}

}  // namespace zubda
