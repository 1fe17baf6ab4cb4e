#include "server/server.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <csignal>
#include <thread>
#include <unordered_set>

#include "server/api.hpp"
#include "server/limits.hpp"

// One thread does all the waiting for clients, with a coroutine for each, so a slow client costs
// only a socket and nothing here needs a lock. Whole requests go to a pool of workers.

namespace zubda::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::awaitable;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;
using Parser = http::request_parser<http::string_body>;

/// Gives an operation's error code with its result, and throws nothing.
constexpr auto with_error = asio::as_tuple(asio::use_awaitable);
constexpr std::chrono::milliseconds tick{100};
constexpr int timeouts_per_transfer = 6;

constexpr auto content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// It points into the parser.
Request request_of(const Parser& parser) {
  const auto& message = parser.get();
  return {.method = message.method_string(),
          .target = message.target(),
          .host = message[http::field::host],
          .origin = message[http::field::origin],
          .content_type = message[http::field::content_type],
          .content_encoding = message[http::field::content_encoding],
          .body = message.body()};
}

http::response<http::string_body> message_of(Response response) {
  http::response<http::string_body> message;
  message.result(static_cast<unsigned>(response.status));
  message.set(http::field::content_type, response.content_type);
  message.set(http::field::cache_control, "no-store");
  message.set("X-Content-Type-Options", "nosniff");
  if (response.content_type != json_type) message.set("Content-Security-Policy", content_policy);
  if (!response.allow.empty()) message.set(http::field::allow, response.allow);
  if (response.status == Status::unavailable) message.set(http::field::retry_after, "1");
  message.body() = std::move(response.body);
  message.prepare_payload();
  return message;
}

Response busy() { return error_response(Status::unavailable, "the server is busy; try again"); }

Response explain(error_code failure) {
  if (failure == http::error::body_limit) {
    return error_response(
        Status::content_too_large,
        fmt::format("the body is over the limit of {} MiB", max_body_bytes >> 20));
  }
  if (failure == http::error::header_limit || failure == http::error::buffer_overflow) {
    return error_response(Status::header_too_large, "the header is too long");
  }
  if (failure == asio::error::operation_aborted) {
    return error_response(Status::request_timeout, "the request came too slowly");
  }
  return error_response(Status::bad_request, "not an HTTP request: " + failure.message());
}

/// The threads that answer requests, behind a queue of limited length and patience.
class Workers {
 public:
  Workers(const ServerOptions& options, const Api& api)
      : api_(api),
        threads_(options.threads != 0 ? options.threads
                                      : std::max(1U, std::thread::hardware_concurrency())),
        queue_(options.queue),
        patience_(options.timeout),
        pool_(threads_) {}

  awaitable<Response> answer(const Request& request) {
    if (taken_ >= threads_ && taken_ - threads_ >= queue_) co_return busy();
    ++taken_;
    auto [failure, response] =
        co_await asio::co_spawn(pool_, work(request, Clock::now() + patience_), with_error);
    --taken_;
    co_return failure ? busy() : std::move(response);
  }

 private:
  awaitable<Response> work(const Request& request, Clock::time_point stale) const {
    co_return Clock::now() > stale ? busy() : api_.answer_body(request);
  }

  const Api& api_;
  std::size_t threads_;
  std::size_t queue_;
  Clock::duration patience_;
  std::size_t taken_ = 0;
  asio::thread_pool pool_;
};

class Connection;

/// What the connections share.
struct Commons {
  const ServerOptions& options;
  const Api& api;
  Workers& workers;
  std::unordered_set<Connection*> connections{};
  std::size_t held_bytes = 0;
  bool stopping = false;
};

class Connection {
 public:
  Connection(tcp::socket socket, Commons& commons) : socket_(std::move(socket)), commons_(commons) {
    buffer_.reserve(max_header_bytes / 2);
    commons_.connections.insert(this);
  }
  ~Connection() {
    hold(0);
    commons_.connections.erase(this);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  awaitable<void> run() {
    bool goes_on = true;
    while (goes_on) goes_on = co_await exchange();
  }

  /// Ends a wait that has lasted too long. One timer for all costs less than one for each read.
  void check(Clock::time_point now) {
    error_code ignored;
    const bool is_idle = awaits_request_ && buffer_.size() == 0 && socket_.available(ignored) == 0;
    if (now > deadline_ || (commons_.stopping && is_idle)) std::ignore = socket_.cancel(ignored);
  }

  /// Since when it has waited for the client; never, while the client waits for it.
  Clock::time_point waiting_since() const {
    return deadline_ != never && socket_.is_open() ? waiting_since_ : never;
  }

  void close() {
    error_code ignored;
    std::ignore = socket_.close(ignored);
  }

 private:
  static constexpr Clock::time_point never = Clock::time_point::max();

  /// One request and its response. False if the connection is then done with.
  awaitable<bool> exchange() {
    Parser parser;
    parser.header_limit(max_header_bytes);
    parser.body_limit(max_body_bytes);
    std::optional<Response> response = co_await read_header(parser);
    if (!parser.got_some()) co_return false;
    if (!response) response = commons_.api.answer_header(request_of(parser));
    if (!response) response = co_await read_body(parser);
    if (!response) {
      deadline_ = never;
      const Request request = request_of(parser);
      response = co_await commons_.workers.answer(request);
    }

    auto message = message_of(std::move(*response));
    const bool keep_alive = parser.is_done() && parser.get().keep_alive() && !commons_.stopping;
    message.version(parser.is_header_done() ? parser.get().version() : message.version());
    message.keep_alive(keep_alive);
    if (parser.get().method() == http::verb::head) message.body().clear();
    hold(parser.get().body().size() + message.body().size());
    wait_for(timeouts_per_transfer * commons_.options.timeout);
    const auto [failure, sent] = co_await http::async_write(socket_, message, with_error);
    if (!failure && !parser.is_done()) co_await discard_input();
    hold(0);
    co_return !failure && keep_alive;
  }

  /// Gives the response to a failure.
  awaitable<std::optional<Response>> read_header(Parser& parser) {
    wait_for(commons_.options.timeout);
    awaits_request_ = true;
    const auto [failure, size] =
        co_await http::async_read_header(socket_, buffer_, parser, with_error);
    awaits_request_ = false;
    co_return failure ? std::optional(explain(failure)) : std::nullopt;
  }

  /// Gives the response to a failure.
  awaitable<std::optional<Response>> read_body(Parser& parser) {
    const auto latest = Clock::now() + timeouts_per_transfer * commons_.options.timeout;
    if (boost::beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(socket_, asio::buffer(go_on), with_error);
    }
    parser.eager(true);
    while (!parser.is_done()) {
      wait_for(commons_.options.timeout);
      const auto [failure, size] =
          co_await http::async_read_some(socket_, buffer_, parser, with_error);
      if (failure) co_return explain(failure);
      if (Clock::now() > latest) co_return explain(asio::error::operation_aborted);
      // What has come counts, not what is announced, so a slow client reserves nothing.
      hold(parser.get().body().size());
      if (held_ > 0 && commons_.held_bytes > max_held_bytes) co_return busy();
    }
    co_return std::nullopt;
  }

  /// Closing on a client that is still sending would reset the connection, and lose the response.
  awaitable<void> discard_input() {
    error_code failure;
    std::ignore = socket_.shutdown(tcp::socket::shutdown_send, failure);
    wait_for(commons_.options.timeout);
    buffer_.clear();
    while (!failure && Clock::now() < deadline_) {
      std::tie(failure, std::ignore) =
          co_await socket_.async_read_some(buffer_.prepare(buffer_.max_size()), with_error);
    }
  }

  void wait_for(Clock::duration longest) {
    waiting_since_ = Clock::now();
    deadline_ = waiting_since_ + longest;
  }

  void hold(std::size_t bytes) {
    commons_.held_bytes -= held_;
    held_ = bytes > small_body_bytes ? bytes : 0;
    commons_.held_bytes += held_;
  }

  tcp::socket socket_;
  Commons& commons_;
  boost::beast::flat_buffer buffer_{2 * max_header_bytes};
  Clock::time_point waiting_since_;
  Clock::time_point deadline_ = never;
  std::size_t held_ = 0;
  bool awaits_request_ = false;
};

awaitable<void> converse(tcp::socket socket, Commons& commons) {
  // Otherwise pdftotext would inherit the socket, and keep it open.
  fcntl(socket.native_handle(), F_SETFD, FD_CLOEXEC);
  socket.set_option(tcp::no_delay(true));
  Connection connection(std::move(socket), commons);
  co_await connection.run();
}

/// Closes the connection that has kept the server waiting longest, if one has.
void make_room(const Commons& commons) {
  const auto oldest = std::ranges::min_element(commons.connections, {}, &Connection::waiting_since);
  if (oldest != commons.connections.end() && (*oldest)->waiting_since() <= Clock::now()) {
    (*oldest)->close();
  }
}

awaitable<void> accept_clients(tcp::acceptor& acceptor, Commons& commons) {
  asio::steady_timer pause(acceptor.get_executor());
  while (!commons.stopping) {
    auto [failure, socket] = co_await acceptor.async_accept(with_error);
    if (failure == asio::error::no_descriptors ||
        (!failure && commons.connections.size() >= commons.options.connections)) {
      make_room(commons);
    }
    if (failure) {
      pause.expires_after(std::chrono::milliseconds(1));
      co_await pause.async_wait(with_error);
    } else {
      asio::co_spawn(acceptor.get_executor(), converse(std::move(socket), commons), asio::detached);
    }
  }
}

awaitable<void> watch_deadlines(Commons& commons) {
  asio::steady_timer timer(co_await asio::this_coro::executor);
  do {
    timer.expires_after(tick);
    co_await timer.async_wait(with_error);
    commons.api.tick();
    const auto now = Clock::now();
    for (Connection* connection : commons.connections) connection->check(now);
  } while (!commons.stopping || !commons.connections.empty());
}

tcp::acceptor listen(asio::io_context& context, const ServerOptions& options) {
  error_code failure;
  const asio::ip::address address =
      asio::ip::make_address(options.host == "localhost" ? "127.0.0.1" : options.host, failure);
  if (failure) throw UsageError(fmt::format(R"("{}" is not an IP address)", options.host));
  try {
    tcp::acceptor acceptor(context, {address, options.port});
    fcntl(acceptor.native_handle(), F_SETFD, FD_CLOEXEC);
    return acceptor;
  } catch (const boost::system::system_error& error) {
    throw Error(fmt::format("cannot listen on {} port {}: {}", options.host, options.port,
                            error.code().message()));
  }
}

Address address_of(const tcp::endpoint& endpoint) {
  const std::string ip = endpoint.address().to_string();
  return {fmt::format("http://{}:{}/", endpoint.address().is_v6() ? '[' + ip + ']' : ip,
                      endpoint.port()),
          endpoint.address().is_loopback()};
}

}  // namespace

void serve(const ServerOptions& options, const std::function<void(const Address&)>& on_listening) {
  asio::io_context context(1);
  tcp::acceptor acceptor = listen(context, options);
  const Address address = address_of(acceptor.local_endpoint());
  const Api api(options.defaults, {address.is_loopback, options.allowed_hosts});
  Workers workers(options, api);
  Commons commons{options, api, workers};

  asio::signal_set signals(context, SIGTERM, SIGINT);
  signals.async_wait([&](error_code, int) {
    commons.stopping = true;
    acceptor.close();
    // A second signal ends the program at once.
    signals.clear();
  });
  asio::co_spawn(context, accept_clients(acceptor, commons), asio::detached);
  asio::co_spawn(context, watch_deadlines(commons), asio::detached);
  on_listening(address);
  context.run();
}

}  // namespace zubda::server
