#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/http.hpp"

namespace zubda::server {

/// Keeps other sites from using the server through a visitor's browser, whether by a request from
/// their own page or by pointing their name at this machine (DNS rebinding).
struct Audience {
  /// Only then is the Host checked: on a network, the server cannot know its names.
  bool on_loopback = true;
  /// Names without ports that are trusted as a Host and as an Origin, such as that of a proxy.
  std::vector<std::string> trusted_hosts{};

  /// Why the request is refused, if it is.
  std::optional<std::string> objection(const Request& request) const;
};

/// The body as it was before `content_encoding`. Throws Refusal if that is too long.
std::string decompress(std::string_view body, std::string_view content_encoding);

}  // namespace zubda::server
