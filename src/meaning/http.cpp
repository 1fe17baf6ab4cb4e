#include "meaning/http.hpp"

#include <absl/strings/ascii.h>
#include <curl/curl.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <exception>
#include <memory>

#include "base/parse.hpp"
#include "base/plugin.hpp"
#include "zubda/error.hpp"

namespace zubda::meaning {
namespace {

constexpr long most_redirects = 10;
constexpr long seconds_to_connect = 15;
constexpr double usual_seconds_of_silence = 30;

const Plugin& curl() {
  static const Plugin plugin("curl", "a download");
  return plugin;
}

struct Transfer {
  const HttpRequest& request;
  HttpResponse response{};
  /// No exception may pass through libcurl.
  std::exception_ptr thrown{};
};

std::size_t take_header(const char* data, std::size_t /*one*/, std::size_t size, void* transfer) {
  const std::string_view line(data, size);
  if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
    std::string value(line.substr(colon + 1));
    absl::StripAsciiWhitespace(&value);
    static_cast<Transfer*>(transfer)->response.headers[ascii_lower(line.substr(0, colon))] = value;
  }
  return size;
}

std::size_t take_body(const char* data, std::size_t /*one*/, std::size_t size, void* pointer) {
  auto& transfer = *static_cast<Transfer*>(pointer);
  try {
    transfer.request.receive({data, size});
    return size;
  } catch (...) {
    transfer.thrown = std::current_exception();
    return CURL_WRITEFUNC_ERROR;
  }
}

}  // namespace

std::string environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

HttpResponse fetch(const HttpRequest& request) {
  const std::unique_ptr<CURL, void (*)(CURL*)> handle(ZUBDA_CALL(curl, curl_easy_init)(),
                                                      ZUBDA_CALL(curl, curl_easy_cleanup));
  if (!handle) throw Error("libcurl could not start");
  const auto set = [&](CURLoption option, auto value) {
    ZUBDA_CALL(curl, curl_easy_setopt)(handle.get(), option, value);
  };
  Transfer transfer{request};
  std::array<char, CURL_ERROR_SIZE> cause{};
  set(CURLOPT_URL, request.url.c_str());
  set(CURLOPT_PROTOCOLS_STR, "http,https");
  set(CURLOPT_REDIR_PROTOCOLS_STR, request.url.starts_with("https:") ? "https" : "http,https");
  set(CURLOPT_FOLLOWLOCATION, 1L);
  set(CURLOPT_MAXREDIRS, most_redirects);
  set(CURLOPT_USERAGENT, "zubda");
  set(CURLOPT_FAILONERROR, 1L);
  set(CURLOPT_ERRORBUFFER, cause.data());
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_CONNECTTIMEOUT, seconds_to_connect);
  const double silence =
      parse_number(environment("HF_HUB_DOWNLOAD_TIMEOUT")).value_or(usual_seconds_of_silence);
  set(CURLOPT_LOW_SPEED_LIMIT, 1L);
  set(CURLOPT_LOW_SPEED_TIME, static_cast<long>(std::clamp(silence, 1.0, 1e6)));
  for (const char* variable : {"REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"}) {
    if (const std::string file = environment(variable); !file.empty()) {
      set(CURLOPT_CAINFO, file.c_str());
    }
  }
  if (!request.bearer_token.empty()) {
    set(CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    set(CURLOPT_XOAUTH2_BEARER, request.bearer_token.c_str());
  }
  set(CURLOPT_NOBODY, request.receive ? 0L : 1L);
  set(CURLOPT_RESUME_FROM_LARGE, static_cast<curl_off_t>(request.start));
  set(CURLOPT_HEADERFUNCTION, &take_header);
  set(CURLOPT_HEADERDATA, &transfer);
  set(CURLOPT_WRITEFUNCTION, &take_body);
  set(CURLOPT_WRITEDATA, &transfer);

  const CURLcode result = ZUBDA_CALL(curl, curl_easy_perform)(handle.get());
  if (transfer.thrown) std::rethrow_exception(transfer.thrown);
  HttpResponse& response = transfer.response;
  ZUBDA_CALL(curl, curl_easy_getinfo)(handle.get(), CURLINFO_RESPONSE_CODE, &response.status);
  response.cannot_resume = result == CURLE_RANGE_ERROR;
  if (result != CURLE_OK) {
    response.failure = cause[0] != 0 ? cause.data() : ZUBDA_CALL(curl, curl_easy_strerror)(result);
  }
  return response;
}

}  // namespace zubda::meaning
