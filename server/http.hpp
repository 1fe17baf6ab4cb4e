#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "zubda/error.hpp"

// What the API knows of HTTP. Boost.Beast, which is slow to compile, stays in server.cpp.

namespace zubda::server {

enum class Status : std::uint16_t {
  ok = 200,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  request_timeout = 408,
  gone = 410,
  content_too_large = 413,
  unsupported_media_type = 415,
  header_too_large = 431,
  internal_error = 500,
  unavailable = 503,
};

/// A header that was not sent is empty.
struct Request {
  std::string_view method{};
  std::string_view target{};
  std::string_view host{};
  std::string_view origin{};
  std::string_view content_type{};
  std::string_view content_encoding{};
  std::string_view body{};
};

inline constexpr std::string_view json_type = "application/json";

struct Response {
  Status status = Status::ok;
  std::string_view content_type = json_type;
  std::string body{};
  /// The methods that the path takes, after a wrong one.
  std::string_view allow{};
};

/// Bad input that has a status of its own. Any other Error is a bad request.
class Refusal : public Error {
 public:
  Refusal(Status status, const std::string& message) : Error(message), status_(status) {}
  Status status() const { return status_; }

 private:
  Status status_;
};

}  // namespace zubda::server
