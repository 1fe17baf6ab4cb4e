#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace zubda::server {

/// A field of a form, or a file.
struct Part {
  std::string name;
  std::optional<std::string> filename;
  std::string_view content;
};

bool is_form(std::string_view content_type);

/// The parts of a multipart/form-data body (RFC 7578), which they point into. Throws Error.
std::vector<Part> parse_form(std::string_view body, std::string_view content_type);

}  // namespace zubda::server
