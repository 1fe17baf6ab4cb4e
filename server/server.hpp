#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "request/request.hpp"

namespace zubda::server {

struct ServerOptions {
  /// An IP address, or "localhost".
  std::string host = "127.0.0.1";
  /// 0 for any that is free.
  std::uint16_t port = 8080;
  /// Names besides the machine's own by which browsers may reach the server, as through a proxy.
  std::vector<std::string> allowed_hosts{};
  /// How many requests are worked on at once; 0 for one a core.
  unsigned threads = 0;
  /// How many more may wait for their turn.
  std::size_t queue = 256;
  /// Past this, the connection that has been silent longest is closed.
  std::size_t connections = 900;
  /// How long a client may be silent or take over a header, and a request may wait for its turn.
  /// A whole body or response may take six times as long.
  std::chrono::seconds timeout{10};
  /// For what a request does not set.
  zubda::Request defaults{};
};

struct Address {
  std::string url;
  bool is_loopback;
};

/// Serves until SIGTERM or SIGINT, and then until the requests that have begun are answered.
/// Throws Error if it cannot listen.
void serve(const ServerOptions& options, const std::function<void(const Address&)>& on_listening);

}  // namespace zubda::server
