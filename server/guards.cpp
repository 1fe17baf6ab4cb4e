#include "server/guards.hpp"

#define ZLIB_CONST
#include <arpa/inet.h>
#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

#include "request/toolkit.hpp"
#include "server/limits.hpp"

namespace zubda::server {
namespace {

/// From "name" or "name:port".
std::string host_name(std::string_view authority) {
  const std::size_t colon = authority.find_last_not_of("0123456789");
  const bool has_port = colon != std::string_view::npos && authority[colon] == ':';
  return ascii_lower(has_port ? authority.substr(0, colon) : authority);
}

bool is_loopback(const std::string& name) {
  in_addr address{};
  return name == "localhost" || name == "[::1]" ||
         (inet_pton(AF_INET, name.c_str(), &address) == 1 &&
          ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET);
}

}  // namespace

std::optional<std::string> Audience::objection(const Request& request) const {
  const auto is_trusted = [&](std::string_view authority) {
    return std::ranges::count(trusted_hosts, host_name(authority), ascii_lower) > 0;
  };
  if (on_loopback && !request.host.empty() && !is_loopback(host_name(request.host)) &&
      !is_trusted(request.host)) {
    return fmt::format(R"(the Host "{}" is not this machine; --allow-host admits a name)",
                       request.host);
  }
  if (request.origin.empty()) return std::nullopt;
  if (const std::size_t scheme = request.origin.find("://"); scheme != std::string_view::npos) {
    const std::string_view authority = request.origin.substr(scheme + 3);
    if (ascii_lower(authority) == ascii_lower(request.host) || is_trusted(authority)) {
      return std::nullopt;
    }
  }
  return fmt::format(R"(the Origin "{}" is another site)", request.origin);
}

std::string decompress(std::string_view body, std::string_view content_encoding) {
  const std::string coding = ascii_lower(content_encoding);
  if (coding == "identity") return std::string(body);
  if (coding != "gzip" && coding != "deflate") {
    throw Refusal(Status::unsupported_media_type,
                  fmt::format(R"(unknown Content-Encoding "{}": use gzip or deflate)", coding));
  }
  constexpr int either_header = 32;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(body.data());
  stream.avail_in = body.size();

  std::string plain;
  std::array<char, 64 << 10> piece;
  for (int state = Z_OK; state != Z_STREAM_END || stream.avail_in > 0;) {
    // A gzip file may be several, end to end.
    if (state == Z_STREAM_END) inflateReset(&stream);
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    state = inflate(&stream, Z_NO_FLUSH);
    if (state != Z_OK && state != Z_STREAM_END) {
      throw Error(fmt::format("the body is not {}, or is cut short", coding));
    }
    plain.append(piece.data(), piece.size() - stream.avail_out);
    if (plain.size() > max_body_bytes) {
      throw Refusal(
          Status::content_too_large,
          fmt::format("the body decompresses to over the limit of {} MiB", max_body_bytes >> 20));
    }
  }
  return plain;
}

}  // namespace zubda::server
