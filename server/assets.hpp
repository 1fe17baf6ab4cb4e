#pragma once

#include <optional>
#include <string_view>

#include "server/http.hpp"

namespace zubda::server {

inline constexpr std::string_view html_type = "text/html; charset=utf-8";
inline constexpr std::string_view text_type = "text/plain; charset=utf-8";

/// The page and its parts, the examples and the OpenAPI file. All are compiled in: no path reaches
/// the disk.
std::optional<Response> find_asset(std::string_view path);

}  // namespace zubda::server
