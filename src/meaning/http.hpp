#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace zubda::meaning {

struct HttpRequest {
  std::string url;
  /// Sent to the first host only. May be empty.
  std::string bearer_token{};
  /// Takes the body as it comes, and may throw. Without it, only the headers are asked for.
  std::function<void(std::string_view)> receive{};
  /// The byte of the body to start from.
  std::size_t start = 0;
};

struct HttpResponse {
  /// Empty on success.
  std::string failure;
  /// 0 if no server answered.
  long status = 0;
  /// The server does not start from the middle of a body.
  bool cannot_resume = false;
  /// By names in lower case, from every response of a redirection: the last one counts.
  std::map<std::string, std::string, std::less<>> headers;
};

/// Follows redirects, and the environment's proxy and certificate settings.
HttpResponse fetch(const HttpRequest& request);

/// Empty if it is not set.
std::string environment(const char* variable);

}  // namespace zubda::meaning
