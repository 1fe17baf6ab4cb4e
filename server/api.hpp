#pragma once

#include <optional>
#include <string_view>

#include "request/request.hpp"
#include "server/guards.hpp"
#include "server/http.hpp"
#include "server/shelf.hpp"

namespace zubda::server {

/// {"error": message}. `id` is JSON, or empty for none.
Response error_response(Status status, std::string_view message, std::string_view id = {});

/// The routes. Safe to call from many threads.
class Api {
 public:
  /// A request's options override the defaults, as a batch record's do.
  Api(zubda::Request defaults, Audience audience)
      : defaults_(std::move(defaults)), audience_(std::move(audience)) {}

  /// The response, if the header alone settles it: a refusal, or something built in. It is quick.
  std::optional<Response> answer_header(const Request& request) const;
  /// For the other requests, once they have their bodies. Errors become responses.
  Response answer_body(const Request& request) const;
  /// To be called every moment.
  void tick() const { shelf_.release_unused(); }

 private:
  zubda::Request defaults_;
  Audience audience_;
  mutable Shelf shelf_;
};

}  // namespace zubda::server
